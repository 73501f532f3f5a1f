/** The shapes that overlays draw on a cell. Paths are on a sheet of 100 by 100. */
import { circle, fillPath, type Sheet, strokePath } from '../board/art/art';

export const SQUARE = 'M0 0H100V100H0z';
export const INNER_TILE = 'M22 9H75Q88 9 88 22V73Q88 86 75 86H22Q9 86 9 73V22Q9 9 22 9z';
const RING = 'M20 6H79Q93 6 93 20V79Q93 93 79 93H20Q6 93 6 79V20Q6 6 20 6z';

export function ring(sheet: Sheet, colour: string): void {
  strokePath(sheet, RING, colour, 10);
}

export function tick(sheet: Sheet, colour: string): void {
  strokePath(sheet, 'M29 50L43 64L69 33', colour, 11);
}

export function smallMine(sheet: Sheet, colour: string): void {
  strokePath(sheet, 'M48.5 25V71M25.5 48H71.5M34 33.5L63 62.5M63 33.5L34 62.5', colour, 7);
  fillPath(sheet, circle(48.5, 48, 18), colour);
}

/** `height`, `x` and `y` are in hundredths of the cell. */
export function write(
  { pen, size }: Sheet,
  text: string,
  colour: string,
  height: number,
  x = 48.5,
  y = 48,
): void {
  pen.font = `700 ${(height * size) / 100}px system-ui, sans-serif`;
  pen.textAlign = 'center';
  pen.fillStyle = colour;
  // Digits and capitals are about 0.72 of the font's size tall.
  pen.fillText(text, (x * size) / 100, ((y + 0.36 * height) * size) / 100, 0.72 * size);
}
