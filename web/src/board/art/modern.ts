/** Rounded tiles and single-stroke figures. Paths are on a sheet of 100 by 100. */
import { type Art, BURST, circle, fillBox, fillPath, outline, type Sheet, strokePath } from './art';

const DIGITS = [
  '',
  'M40 37L53 28V72',
  'M36.5 39C37 24 63 24 63 40C63 50 49 58 37 72H64',
  'M37.5 35C43 23 62 27 62 39C62 46 55 49 48 49C56 49 64 52 64 61C64 74 42 77 36 64',
  'M58 72V28L33 61H67',
  'M62 28H41L39 48C50 42 64 46 64 59C64 74 43 77 37 66',
  `M55 28C45 36 36 46 36 58${circle(50, 58.5, 14)}`,
  'M36 28H64L45 72',
  `${circle(50, 38, 10.5)}${circle(50, 60.5, 12.5)}`,
];

function roundedBox(x: number, y: number, width: number, height: number, r: number): Path2D {
  const corner = (dx: number, dy: number): string => `a${r} ${r} 0 0 1 ${dx} ${dy}`;
  const [across, down] = [width - 2 * r, height - 2 * r];
  return new Path2D(
    `M${x + r} ${y}h${across}${corner(r, r)}v${down}${corner(-r, r)}` +
      `h${-across}${corner(-r, -r)}v${-down}${corner(r, -r)}z`,
  );
}

/** Edges fall on whole device pixels, so that tiles are sharp at every size. */
function tile({ pen, size }: Sheet, fill: string | CanvasGradient, lip = 0): void {
  const gap = Math.max(1, Math.round(size / 15));
  const inset = Math.floor(gap / 2);
  pen.fillStyle = fill;
  pen.fill(roundedBox(inset, inset, size - gap, size - gap - lip, size * 0.15));
}

function flatGround(sheet: Sheet, colour: string): void {
  fillBox(sheet, sheet.palette.board, 0, 0, sheet.size, sheet.size);
  tile(sheet, colour);
}

export const modern: Art = {
  closedGround(sheet) {
    const { pen, size, palette } = sheet;
    const face = pen.createLinearGradient(0, 0, 0, size);
    face.addColorStop(0, palette['tile-light']);
    face.addColorStop(1, palette.tile);
    flatGround(sheet, palette['tile-shade']);
    tile(sheet, face, Math.max(1, Math.round(size / 14)));
  },
  pressedGround: (sheet) => flatGround(sheet, sheet.palette['tile-pressed']),
  openGround: flatGround,
  digit(sheet, digit) {
    strokePath(sheet, DIGITS[digit] ?? '', sheet.palette.digits[digit] ?? '', 10.5);
  },
  flag(sheet) {
    const cloth = 'M38 22L73 37L38 52z';
    strokePath(sheet, 'M36 22V73M27 73H49', sheet.palette['tile-ink'], 7);
    fillPath(sheet, cloth, sheet.palette.flag);
    strokePath(sheet, cloth, sheet.palette.flag, 7);
  },
  question(sheet) {
    strokePath(sheet, 'M37 35C38 20 63 20 63 35C63 46 50 44 50 55', sheet.palette['tile-ink'], 9.5);
    fillPath(sheet, circle(50, 71, 6), sheet.palette['tile-ink']);
  },
  mine(sheet, colour) {
    strokePath(sheet, 'M50 21V79M21 50H79M31.5 31.5L68.5 68.5M68.5 31.5L31.5 68.5', colour, 8);
    fillPath(sheet, circle(50, 50, 24), colour);
    strokePath(sheet, 'M36.5 47A14 14 0 0 1 47 36.5', sheet.palette.open, 5.5);
  },
  burst: (sheet) => fillPath(sheet, BURST, sheet.palette.shine),
  cross(sheet) {
    // The flag fades, so that the cross reads first.
    sheet.pen.globalAlpha = 0.5;
    fillPath(sheet, outline(sheet, 14), sheet.palette.tile);
    sheet.pen.globalAlpha = 1;
    strokePath(sheet, 'M25 24L75 74M75 24L25 74', sheet.palette.flag, 11);
  },
};
