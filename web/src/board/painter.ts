/** The canvas. It covers only the viewport, and a frame redraws only the cells that changed. */
import { Cell } from '../engine/types';
import { readPalette } from './art/palette';
import { PRESSED, penOf, Sprites } from './art/sprites';
import { Effects } from './effects';
import { contains, type Geometry, type Point } from './geometry';
import type { Overlay } from './overlay';
import type { Viewport } from './viewport';

export class Painter {
  readonly effects = new Effects();
  overlay: Overlay | null = null;
  private readonly pen: CanvasRenderingContext2D;
  private sprites: Sprites | null = null;
  private readonly dirty = new Set<number>();
  /** What the canvas holds, if anything worth keeping. `origin` is in device pixels. */
  private drawn: { geometry: Geometry; origin: Point } | null = null;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly viewport: Viewport,
  ) {
    this.pen = penOf(canvas);
    // A phone may drop a background tab's canvases.
    canvas.addEventListener('contextrestored', () => this.restyle());
  }

  touch(cells: Iterable<number>): void {
    for (const cell of cells) this.dirty.add(cell);
  }

  touchAll(): void {
    this.drawn = null;
  }

  /** Reads the theme's colours again. */
  restyle(): void {
    this.sprites = null;
  }

  paint(cells: Uint8Array, pressed: ReadonlySet<number>): void {
    const { geometry, range, scroll } = this.viewport;
    const origin = {
      x: Math.round(scroll.x * devicePixelRatio),
      y: Math.round(scroll.y * devicePixelRatio),
    };
    const sprites = this.currentSprites();
    this.fitCanvas();
    this.touch(this.effects.cells);
    if (this.drawn?.geometry === geometry) this.shift(this.drawn.origin, origin, sprites.size);
    else this.startOver(sprites);

    const nowMs = performance.now();
    for (const cell of this.dirty) {
      const place = geometry.placeOf(cell);
      if (!contains(range, place)) {
        this.effects.stop(cell);
        continue;
      }
      const at = {
        x: place.column * sprites.size - origin.x,
        y: place.row * sprites.size - origin.y,
      };
      const value = pressed.has(cell) ? PRESSED : (cells[cell] ?? Cell.closed);
      this.pen.drawImage(sprites.get(value), at.x, at.y);
      if (value !== PRESSED) this.paintOverlay(cell, value, at, sprites);
      this.paintVeil(cell, at, sprites, nowMs);
    }
    this.dirty.clear();
    this.drawn = { geometry, origin };
  }

  private paintOverlay(
    cell: number,
    value: number,
    { x, y }: Point,
    { size, palette }: Sprites,
  ): void {
    if (!this.overlay) return;
    this.pen.translate(x, y);
    this.overlay.draw({ pen: this.pen, size, palette }, cell, value);
    this.pen.resetTransform();
  }

  private paintVeil(cell: number, { x, y }: Point, sprites: Sprites, nowMs: number): void {
    const veil = this.effects.veil(cell, nowMs);
    if (!veil) return;
    this.pen.globalAlpha = veil.opacity;
    if (veil.look === 'shine') {
      this.pen.fillStyle = sprites.palette.shine;
      this.pen.fillRect(x, y, sprites.size, sprites.size);
    } else {
      this.pen.drawImage(sprites.get(veil.look), x, y);
    }
    this.pen.globalAlpha = 1;
  }

  private currentSprites(): Sprites {
    const size = Math.round(this.viewport.cellSize * devicePixelRatio);
    if (this.sprites?.size !== size) {
      this.sprites = new Sprites(readPalette(this.canvas), size);
      this.touchAll();
    }
    return this.sprites;
  }

  /** One canvas pixel to one device pixel, or the browser would blur it. */
  private fitCanvas(): void {
    const { canvas } = this;
    const width = Math.round(this.viewport.size.width * devicePixelRatio);
    const height = Math.round(this.viewport.size.height * devicePixelRatio);
    if (canvas.width === width && canvas.height === height && this.drawn) return;
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    canvas.style.width = `${width / devicePixelRatio}px`;
    canvas.style.height = `${height / devicePixelRatio}px`;
    this.touchAll();
  }

  private startOver({ palette }: Sprites): void {
    this.pen.fillStyle = palette.board;
    this.pen.fillRect(0, 0, this.canvas.width, this.canvas.height);
    this.touch(this.viewport.geometry.cellsIn(this.viewport.range));
  }

  /** Scrolls by copying what is already drawn, so that only the cells coming into view cost. */
  private shift(from: Point, to: Point, size: number): void {
    const { canvas } = this;
    if ((from.x === to.x && from.y === to.y) || canvas.width * canvas.height === 0) return;
    this.pen.drawImage(canvas, from.x - to.x, from.y - to.y);

    const { geometry, range } = this.viewport;
    const whole = {
      left: Math.ceil(from.x / size),
      top: Math.ceil(from.y / size),
      right: Math.floor((from.x + canvas.width) / size),
      bottom: Math.floor((from.y + canvas.height) / size),
    };
    this.touch(geometry.cellsIn(range).filter((cell) => !contains(whole, geometry.placeOf(cell))));
  }
}
