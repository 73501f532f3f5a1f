/** A picture of each thing that a cell can show, drawn once for a theme, a size and a shape. */
import { Cell, isNumber } from '../../engine/types';
import { type Art, marginOf, type Sheet, type Style } from './art';
import { classic } from './classic';
import { hexagonal } from './hexagonal';
import { modern } from './modern';

/** Beyond the engine's own cell values. */
export const PRESSED = 15;

function artOf({ palette, shape }: Style): Art {
  const art = palette.art === 'classic' ? classic : modern;
  return shape === 'square' ? art : hexagonal(art);
}

function draw(sheet: Sheet, value: number): void {
  const [art, { palette }] = [artOf(sheet), sheet];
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

/** An opaque canvas is quicker to copy. */
export function penOf(canvas: HTMLCanvasElement, alpha = false): CanvasRenderingContext2D {
  const pen = canvas.getContext('2d', { alpha });
  if (!pen) throw new Error('this browser has no 2D canvas');
  return pen;
}

/** Draws one cell's picture on a canvas of its own, with room for a hexagon's points. */
export function makeSprite(
  style: Style,
  alpha: boolean,
  paint: (sheet: Sheet) => void,
): HTMLCanvasElement {
  const margin = marginOf(style);
  const side = style.size + 2 * margin;
  const sprite = Object.assign(document.createElement('canvas'), { width: side, height: side });
  const pen = penOf(sprite, alpha);
  pen.translate(margin, margin);
  paint({ ...style, pen });
  return sprite;
}

export class Sprites {
  private readonly drawn = new Map<number, HTMLCanvasElement>();
  private readonly margin: number;

  constructor(readonly style: Style) {
    this.margin = marginOf(style);
  }

  /** Draws ahead what a first click shows, so that its frame need not. */
  prepare(): void {
    for (const value of [PRESSED, 0, 1, 2, 3, 4, Cell.flag]) this.spriteOf(value);
  }

  /** The pen's origin is the corner of the cell's square. */
  stamp(pen: CanvasRenderingContext2D, value: number): void {
    pen.drawImage(this.spriteOf(value), -this.margin, -this.margin);
  }

  private spriteOf(value: number): HTMLCanvasElement {
    let sprite = this.drawn.get(value);
    if (!sprite) {
      sprite = makeSprite(this.style, this.margin > 0, (sheet) => draw(sheet, value));
      this.drawn.set(value, sprite);
    }
    return sprite;
  }
}
