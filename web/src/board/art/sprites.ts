/** A picture of each thing that a cell can show, drawn once for a theme and a size. */
import { Cell, isNumber } from '../../engine/types';
import type { Art, Sheet } from './art';
import { classic } from './classic';
import { modern } from './modern';
import type { Palette } from './palette';

/** Beyond the engine's own cell values. */
export const PRESSED = 15;

function draw(art: Art, sheet: Sheet, value: number): void {
  const { palette } = sheet;
  if (value === PRESSED) art.pressedGround(sheet);
  else if (value === Cell.exploded) art.openGround(sheet, palette.blast);
  else if (isNumber(value) || value === Cell.mine) art.openGround(sheet, palette.open);
  else art.closedGround(sheet);

  if (value > 0 && isNumber(value)) art.digit(sheet, value);
  if (value === Cell.flag || value === Cell.wrongFlag) art.flag(sheet);
  if (value === Cell.wrongFlag) art.cross(sheet);
  if (value === Cell.question) art.question(sheet);
  if (value === Cell.mine) art.mine(sheet, palette.mine);
  if (value === Cell.exploded) {
    art.burst(sheet);
    art.mine(sheet, palette['blast-ink']);
  }
}

export function penOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const pen = canvas.getContext('2d', { alpha: false });
  if (!pen) throw new Error('this browser has no 2D canvas');
  return pen;
}

export class Sprites {
  private readonly drawn = new Map<number, HTMLCanvasElement>();

  /** `size` is in device pixels. */
  constructor(
    readonly palette: Palette,
    readonly size: number,
  ) {}

  get(value: number): HTMLCanvasElement {
    let sprite = this.drawn.get(value);
    if (!sprite) {
      const { palette, size } = this;
      sprite = Object.assign(document.createElement('canvas'), { width: size, height: size });
      draw(
        palette.art === 'classic' ? classic : modern,
        { pen: penOf(sprite), size, palette },
        value,
      );
      this.drawn.set(value, sprite);
    }
    return sprite;
  }
}
