/** The board on the page. It draws a view and reports intents, and knows no rule of the game. */
import { Cell, Gesture, isNumber, NO_CELL, type Phase, shapeOf } from '../engine/types';
import { AriaGrid } from './aria-grid';
import { isBoardTurned } from './cell-size';
import { type Geometry, type Point, type Size, tilingOf } from './geometry';
import type { InputOptions, OnIntent } from './intent';
import { handleBoardKey } from './keyboard';
import { MouseInput } from './mouse';
import type { Overlay } from './overlay';
import { Painter } from './painter';
import { type TouchActions, TouchInput } from './touch';
import { TouchRing } from './touch-ring';
import { Viewport, type ViewportElements, type ZoomMemory } from './viewport';

export interface BoardView extends Size {
  /** Rules text, of which only the grid, pattern and wrap count. */
  shape?: string;
  cells: Uint8Array;
  phase: Phase;
  /** Where animations spread from, or NO_CELL for none. */
  origin: number;
}

export interface BoardElements extends ViewportElements {
  canvas: HTMLCanvasElement;
  ring: HTMLElement;
}

export interface BoardOptions extends InputOptions {
  label(cell: number, value: number): string;
  onIntent: OnIntent;
  zoomMemory?: ZoomMemory;
  neverTurns?: boolean;
  /** While true, one finger is the screen's to draw with, and it takes two to pan. */
  isDrawing?(): boolean;
}

/** Asks the engine which cells a number counts. */
export type Neighbours = (board: Size & { shape: string }, cell: number) => number[];

/** Making grid cells is the costly part of a pan, so it waits until the board is at rest. */
const SETTLE_MS = 60;
const FLASH_MS = 160;
const MAX_PRESENTED = 12;
/** None, a flag and a question mark. */
const MAX_MARKS = 3;

const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

function differences(before: Uint8Array, after: Uint8Array): number[] {
  const changed: number[] = [];
  for (let cell = 0; cell < after.length; cell++) {
    if (before[cell] !== after[cell]) changed.push(cell);
  }
  return changed;
}

export class Board {
  private readonly viewport: Viewport;
  private readonly painter: Painter;
  private readonly ariaGrid: AriaGrid;
  private readonly lifetime = new AbortController();
  private view: BoardView | null = null;
  private pressed: ReadonlySet<number> = new Set();
  /** The cells that the page is talking about, the most important last. */
  private subject: readonly number[] = [];
  private counted: ReadonlySet<number> = new Set();
  private pointedAt = NO_CELL;
  private shape = '';
  private chosenCellSize = 0;
  private frame = 0;
  private settleTimer = 0;
  private flashTimer = 0;
  private animationTimer = 0;

  constructor(
    private readonly elements: BoardElements,
    private readonly options: BoardOptions,
    private readonly neighbours: Neighbours,
  ) {
    this.viewport = new Viewport(elements, () => this.moved());
    this.painter = new Painter(elements.canvas, this.viewport);
    this.ariaGrid = new AriaGrid(elements.grid, (cell) => this.labelOf(cell));
    this.listenForInput(options);
    this.listenForLayout();
  }

  get geometry(): Geometry {
    return this.viewport.geometry;
  }

  get cursor(): number {
    return this.ariaGrid.cursor;
  }

  get hasFocus(): boolean {
    return this.elements.grid.contains(document.activeElement);
  }

  /** The cell under a point of the window. */
  cellAt(point: Point): number | null {
    return this.viewport.cellAt(point);
  }

  labelOf(cell: number): string {
    const value = this.view?.cells[cell] ?? Cell.closed;
    const extra = this.painter.overlay?.describe(cell, value);
    return this.options.label(cell, value) + (extra ? `, ${extra}` : '');
  }

  /** Shows `overlay` in place of any other. Returns what takes it away. */
  showOverlay(overlay: Overlay): () => void {
    this.setOverlay(overlay);
    return () => {
      if (this.painter.overlay === overlay) this.setOverlay(null);
    };
  }

  /** Takes the view and the focus to `cell`, with as many of `others` in view as will fit. */
  present(cell: number, others: readonly number[]): void {
    this.keepInView([...others.slice(0, MAX_PRESENTED), cell]);
    this.ariaGrid.focus(cell);
  }

  centre(cell: number): void {
    const { column, row } = this.geometry.placeOf(cell);
    this.viewport.moveTo({ column: column + 0.5, row: row + 0.5 }, this.viewport.centre);
    this.settle();
  }

  /** Until the next view. Where they do not all fit, the later ones win. */
  keepInView(cells: readonly number[]): void {
    this.subject = cells;
    for (const cell of cells) this.viewport.scrollToCell(cell);
  }

  /** The grid is up to date at once, and the picture on the next frame. */
  show(view: BoardView): void {
    const before = this.view;
    this.view = view;
    this.subject = view.phase === 'lost' && view.origin !== NO_CELL ? [view.origin] : [];
    if (view.phase !== before?.phase) this.elements.grid.dataset.status = view.phase;
    const oldShape = this.shape;
    this.shape = shapeOf(view.shape ?? '');
    if (before?.width !== view.width || before.height !== view.height || this.shape !== oldShape) {
      this.pointAt(NO_CELL);
      this.ariaGrid.update(view.cells, []);
      this.refit('recall');
      return;
    }
    const changed = differences(before.cells, view.cells);
    this.ariaGrid.update(view.cells, changed);
    this.animate(before, view, changed);
    this.pointAt(this.pointedAt);
    this.requestFrame();
  }

  /** Shows these cells held down. */
  press(cells: readonly number[]): void {
    if (cells.length === this.pressed.size && cells.every((cell) => this.pressed.has(cell))) return;
    clearTimeout(this.flashTimer);
    this.painter.invalidate([...this.pressed, ...cells]);
    this.pressed = new Set(cells);
    this.requestFrame();
  }

  /** Shows these cells held down for a moment. */
  flash(cells: readonly number[]): void {
    this.press(cells);
    clearTimeout(this.flashTimer);
    this.flashTimer = window.setTimeout(() => this.press([]), FLASH_MS);
  }

  focus(cell = this.cursor): void {
    this.viewport.scrollToCell(cell);
    this.ariaGrid.focus(cell);
  }

  zoom(factor: number | null): void {
    if (factor === null) this.refit();
    else this.viewport.zoomBy(factor);
    this.viewport.scrollToCell(this.cursor);
  }

  /** In CSS pixels; 0 fits the board to its room. */
  setCellSize(size: number): void {
    this.chosenCellSize = size;
    this.refit();
  }

  restyle(): void {
    this.painter.restyle();
    this.requestFrame();
  }

  relabel(): void {
    this.ariaGrid.relabel();
  }

  destroy(): void {
    this.lifetime.abort();
    cancelAnimationFrame(this.frame);
    clearTimeout(this.settleTimer);
    clearTimeout(this.flashTimer);
    clearTimeout(this.animationTimer);
    this.ariaGrid.stop();
  }

  private setOverlay(overlay: Overlay | null): void {
    if (this.lifetime.signal.aborted) return;
    this.painter.overlay = overlay;
    this.ariaGrid.relabelGradually();
    this.requestFrame();
  }

  /** On any but the usual grid, outlines the cells that the number at `cell` counts. */
  private pointAt(cell: number): void {
    const { view, shape } = this;
    const value = view?.cells[cell] ?? Cell.closed;
    const counts = view && shape && value > 0 && isNumber(value);
    this.pointedAt = cell;
    if (!counts && this.counted.size === 0) return;
    this.painter.invalidate(this.counted);
    this.counted = new Set(counts ? this.neighbours({ ...view, shape }, cell) : []);
    this.painter.invalidate(this.counted);
    this.requestFrame();
  }

  private listenForInput(options: BoardOptions): void {
    const { grid, ring } = this.elements;
    const { signal } = this.lifetime;
    const onIntent: OnIntent = (intent) => {
      options.onIntent(intent);
      if (intent.cell !== this.pointedAt) this.pointAt(intent.cell);
    };
    grid.addEventListener('focusin', () => this.pointAt(this.cursor), { signal });
    grid.addEventListener('focusout', () => this.pointAt(NO_CELL), { signal });
    grid.addEventListener('mouseleave', () => this.pointAt(NO_CELL), { signal });
    new MouseInput(grid, this.viewport, onIntent, signal);
    const touch: TouchActions = {
      holdMs: () => options.holdMs(),
      isDrawing: options.isDrawing,
      takesFlag: (cell) => this.takesFlag(cell),
      tap: (cell, timeMs) =>
        onIntent({ kind: 'gesture', gesture: options.tapGesture(), cell, timeMs }),
      hold: (cell) =>
        this.markReversibly(cell, () => onIntent({ kind: 'gesture', gesture: Gesture.flag, cell })),
    };
    new TouchInput(grid, this.viewport, new TouchRing(ring), touch, signal);
    grid.addEventListener('keydown', (event) => handleBoardKey(event, this, onIntent), { signal });

    // Screen readers and voice control can send a click with no press before it.
    const onClick = ({ detail, target, timeStamp }: MouseEvent): void => {
      const cell = detail === 0 ? this.ariaGrid.cellOf(target) : null;
      if (cell !== null) touch.tap(cell, timeStamp);
    };
    grid.addEventListener('click', onClick, { signal });
  }

  private takesFlag(cell: number): boolean {
    const value = this.view?.cells[cell] ?? Cell.closed;
    const isLive = this.view?.phase === 'idle' || this.view?.phase === 'playing';
    return isLive && value >= Cell.closed && value <= Cell.question;
  }

  /** Calls `mark`. Returns a function that cycles back to the old mark, and says if it did. */
  private markReversibly(cell: number, mark: () => void): () => boolean {
    const [phase, before] = [this.view?.phase, this.view?.cells[cell]];
    const isAsBefore = (): boolean => this.view?.cells[cell] === before;
    mark();
    return () => {
      if (this.view?.phase !== phase) return false;
      // A number takes no mark. On any other cell, the mark may still be on its way.
      if (isAsBefore()) return isNumber(before ?? Cell.closed);
      for (let step = 1; step < MAX_MARKS && !isAsBefore(); step++) mark();
      return isAsBefore();
    };
  }

  private listenForLayout(): void {
    const { spaces, scroller } = this.elements;
    const { signal } = this.lifetime;
    const observer = new ResizeObserver((entries) => {
      if (entries.some(({ target }) => target !== scroller)) this.refit('keep');
      // A card that has just appeared below must not hide the cells that it is about.
      for (const cell of this.subject) this.viewport.scrollToCell(cell);
      // The frame's own callbacks have already run, and a resized canvas must not show stale.
      this.moved();
      this.paint();
    });
    for (const element of [spaces.side, spaces.bottom, scroller]) observer.observe(element);
    signal.addEventListener('abort', () => observer.disconnect());
    scroller.addEventListener('scroll', () => this.moved(), { signal, passive: true });
    this.watchPixelRatio();
  }

  /** The ratio changes with the browser's zoom, and between monitors. */
  private watchPixelRatio(): void {
    const onChange = (): void => {
      this.refit('recall');
      this.watchPixelRatio();
    };
    const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    query.addEventListener('change', onChange, { signal: this.lifetime.signal, once: true });
  }

  /** `zoom` says what becomes of the player's zoom. Turning the board always recalls it. */
  private refit(zoom: 'reset' | 'keep' | 'recall' = 'reset'): void {
    if (!this.view) return;
    const { viewport, options } = this;
    const wasTurned = viewport.geometry.isTurned;
    viewport.isZoomed &&= zoom === 'keep';
    this.painter.animations.clear();
    const { neverTurns } = options;
    viewport.fit({ ...tilingOf(this.view, this.shape), neverTurns }, this.chosenCellSize);
    const { isTurned } = viewport.geometry;
    if (options.zoomMemory && (zoom === 'recall' || isTurned !== wasTurned))
      viewport.restoreZoom(options.zoomMemory);
    isBoardTurned.value = isTurned;
    this.settle();
  }

  private animate(before: BoardView, view: BoardView, changed: number[]): void {
    const { animations } = this.painter;
    const { geometry } = this.viewport;
    // Asking the browser what is in view would make it work out styles in the middle of a click.
    const range = this.painter.drawnRange ?? this.viewport.range;
    const inView = changed.filter((cell) => geometry.slotsOf(cell, range).length > 0);
    this.painter.invalidate(inView);
    for (const cell of inView) animations.stop(cell);

    const isMove =
      view.origin !== NO_CELL && (before.phase === 'idle' || before.phase === 'playing');
    if (!isMove) {
      this.painter.invalidate(animations.cells);
      animations.clear();
    } else if (!reducedMotion.matches) {
      // A win's shine replaces the running fades, and may reach their cells only later.
      if (view.phase === 'won') this.painter.invalidate(animations.cells);
      animations.start({
        ...view,
        geometry,
        changed: inView,
        inView: () => geometry.cellsIn(range),
      });
    }
  }

  private moved(): void {
    this.requestFrame();
    clearTimeout(this.settleTimer);
    this.settleTimer = window.setTimeout(() => {
      this.settle();
      this.painter.prepare();
      if (this.options.zoomMemory) this.viewport.saveZoom(this.options.zoomMemory);
    }, SETTLE_MS);
  }

  private settle(): void {
    this.ariaGrid.cover(this.viewport.geometry, this.viewport.range);
  }

  private requestFrame(): void {
    this.frame ||= requestAnimationFrame(() => {
      this.frame = 0;
      this.paint();
    });
  }

  private paint(): void {
    if (!this.view) return;
    clearTimeout(this.animationTimer);
    this.painter.paint({ cells: this.view.cells, pressed: this.pressed, counted: this.counted });
    this.viewport.markEdges();
    // After input a browser puts frames before all else, so a request from inside this frame could
    // draw the next at once, with the same picture, before this one has reached the screen.
    if (this.painter.needsFrame) this.animationTimer = window.setTimeout(() => this.requestFrame());
  }
}
