/** The canvas. It covers only the viewport, and a frame redraws only the cells that changed. */
import { Cell } from '../engine/types';
import { Animations } from './animations';
import { type CellCanvas, fillPath, outline, strokePath } from './art/art';
import { readPalette } from './art/palette';
import { contextOf, PRESSED, Sprites } from './art/sprites';
import type { Geometry, Point, Range, Slot } from './geometry';
import type { Overlay } from './overlay';
import type { Viewport } from './viewport';

/** What a frame shows. */
export interface FrameContents {
  cells: Uint8Array;
  pressed: ReadonlySet<number>;
  /** The cells that the number under the pointer counts. */
  counted: ReadonlySet<number>;
}

const COPY_FADE = 0.6;
/** A new overlay is drawn over several frames on a large board, so that input can come between. */
const OVERLAY_CELLS_PER_FRAME = 256;

function translucently(context: CanvasRenderingContext2D, opacity: number, draw: () => void): void {
  context.globalAlpha = opacity;
  draw();
  context.globalAlpha = 1;
}

const lookOf = (overlay: Overlay | null, cell: number, value: number): string | undefined =>
  overlay ? overlay.lookOf?.(cell, value) : '';

export class Painter {
  readonly animations = new Animations();
  overlay: Overlay | null = null;
  private readonly context: CanvasRenderingContext2D;
  private sprites: Sprites | null = null;
  private readonly dirty = new Set<number>();
  /** The overlay that every drawn cell shows, but for those in `outdated`. */
  private drawnOverlay: Overlay | null = null;
  private readonly outdated = new Set<number>();
  /** What the canvas holds, if anything worth keeping. `origin` is in device pixels. */
  private drawn: { geometry: Geometry; origin: Point; range: Range } | null = null;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly viewport: Viewport,
  ) {
    this.context = contextOf(canvas);
    // A phone may drop a background tab's canvases.
    canvas.addEventListener('contextrestored', () => this.restyle());
  }

  get needsFrame(): boolean {
    return this.animations.isRunning || this.outdated.size > 0;
  }

  /** What the last frame showed. The next one draws whatever has come into view since. */
  get drawnRange(): Range | undefined {
    return this.drawn?.range;
  }

  invalidate(cells: Iterable<number>): void {
    for (const cell of cells) this.dirty.add(cell);
  }

  /** Reads the theme's colours again. */
  restyle(): void {
    this.sprites = null;
  }

  /** For a moment of rest. */
  prepare(): void {
    this.sprites?.prepare(this.context);
  }

  paint(contents: FrameContents): void {
    const { geometry, range, scroll } = this.viewport;
    const origin = {
      x: Math.round(scroll.x * devicePixelRatio),
      y: Math.round(scroll.y * devicePixelRatio),
    };
    const sprites = this.currentSprites();
    this.fitCanvas();
    const nowMs = performance.now();
    this.invalidate(this.animations.cellsReachedBy(nowMs));
    this.context.fillStyle = sprites.style.palette.board;
    this.keepWhatIsDrawn(origin, range);
    this.findOutdated(contents, range);
    this.takeOutdated();

    const { size } = sprites.style;
    const canvas = { ...sprites.style, context: this.context };
    for (const cell of this.dirty) {
      const slots = geometry.slotsOf(cell, range);
      if (slots.length === 0) this.animations.stop(cell);
      for (const slot of slots) {
        this.context.setTransform(
          1,
          0,
          0,
          1,
          Math.round(slot.column * size) - origin.x,
          Math.round(slot.row * size) - origin.y,
        );
        this.paintCell(canvas, sprites, slot, contents);
        this.paintFade(canvas, sprites, slot, nowMs);
      }
    }
    this.context.resetTransform();
    this.dirty.clear();
    this.drawn = { geometry, origin, range };
  }

  private invalidateAll(): void {
    this.drawn = null;
  }

  private findOutdated({ cells }: FrameContents, range: Range): void {
    const [before, after] = [this.drawnOverlay, this.overlay];
    if (before === after) return;
    this.drawnOverlay = after;
    for (const cell of this.viewport.geometry.cellsIn(range)) {
      const value = cells[cell] ?? Cell.closed;
      const look = lookOf(before, cell, value);
      if (look === undefined || look !== lookOf(after, cell, value)) this.outdated.add(cell);
    }
  }

  private takeOutdated(): void {
    for (const cell of this.dirty) this.outdated.delete(cell);
    for (const cell of [...this.outdated].slice(0, OVERLAY_CELLS_PER_FRAME)) {
      this.outdated.delete(cell);
      this.dirty.add(cell);
    }
  }

  private paintCell(
    canvas: CellCanvas,
    sprites: Sprites,
    { cell, isCopy }: Slot,
    contents: FrameContents,
  ): void {
    const { context, palette } = canvas;
    const value = contents.pressed.has(cell) ? PRESSED : (contents.cells[cell] ?? Cell.closed);
    sprites.stamp(context, value);
    if (value !== PRESSED) this.overlay?.draw(canvas, cell, value);
    if (isCopy)
      translucently(context, COPY_FADE, () => fillPath(canvas, outline(canvas, 0), palette.board));
    if (contents.counted.has(cell)) strokePath(canvas, outline(canvas, 9), palette.pointer, 7);
  }

  private paintFade(
    canvas: CellCanvas,
    sprites: Sprites,
    { cell, isCopy }: Slot,
    nowMs: number,
  ): void {
    const fade = this.animations.fade(cell, nowMs);
    if (!fade || isCopy) return;
    const { look, opacity } = fade;
    translucently(canvas.context, opacity, () => {
      if (look === 'shine') fillPath(canvas, outline(canvas, 4), canvas.palette.shine);
      else sprites.stamp(canvas.context, look);
    });
  }

  private currentSprites(): Sprites {
    const { cellSize, geometry } = this.viewport;
    const size = Math.round(cellSize * devicePixelRatio);
    const { shape } = geometry;
    if (this.sprites?.style.size !== size || this.sprites.style.shape !== shape) {
      this.sprites = new Sprites({ palette: readPalette(this.canvas), size, shape });
      this.invalidateAll();
    }
    return this.sprites;
  }

  /** One canvas pixel to one device pixel, or the browser would blur it. */
  private fitCanvas(): void {
    const { canvas } = this;
    const width = Math.round(this.viewport.size.width * devicePixelRatio);
    const height = Math.round(this.viewport.size.height * devicePixelRatio);
    const fits = canvas.width === width && canvas.height === height;
    if (fits && this.drawn) return;
    if (!fits) Object.assign(canvas, { width, height });
    canvas.style.width = `${width / devicePixelRatio}px`;
    canvas.style.height = `${height / devicePixelRatio}px`;
    this.invalidateAll();
  }

  /** Scrolls by copying what is already drawn, so that only the cells coming into view cost. */
  private keepWhatIsDrawn(origin: Point, range: Range): void {
    const { canvas, context, drawn } = this;
    const { width, height } = canvas;
    const { geometry } = this.viewport;
    if (drawn?.geometry !== geometry || width * height === 0) {
      context.fillRect(0, 0, width, height);
      this.invalidate(geometry.cellsIn(range));
      return;
    }
    const [dx, dy] = [drawn.origin.x - origin.x, drawn.origin.y - origin.y];
    if (dx === 0 && dy === 0) return;
    context.drawImage(canvas, dx, dy);
    context.fillRect(dx > 0 ? 0 : width + dx, 0, Math.abs(dx), height);
    context.fillRect(0, dy > 0 ? 0 : height + dy, width, Math.abs(dy));
    for (const slot of geometry.slotsIn(range)) {
      if (!geometry.isWhollyIn(slot, drawn.range)) this.dirty.add(slot.cell);
    }
  }
}
