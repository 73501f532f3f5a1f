/** Fingers and pens: a tap, a hold, a pan or a pinch, and never two of them from one touch. */
import { Gesture } from '../engine/types';
import type { Place, Point } from './geometry';
import type { InputOptions, OnIntent } from './intent';
import type { TouchRing } from './touch-ring';
import type { Viewport } from './viewport';

/** A finger that moves further than this is panning. */
const SLOP_PX = 5;

/** A touch that may yet be a tap or a hold. */
interface Press {
  cell: number;
  start: Point;
  holdTimer: number;
}

/** What the fingers took hold of, which stays under them. */
interface Grip {
  place: Place;
  spread: number;
  cellSize: number;
}

const pointOf = ({ clientX, clientY }: PointerEvent): Point => ({ x: clientX, y: clientY });
const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

export class TouchInput {
  private readonly fingers = new Map<number, Point>();
  private press: Press | null = null;
  private grip: Grip | null = null;

  constructor(
    private readonly grid: HTMLElement,
    private readonly viewport: Viewport,
    private readonly ring: TouchRing,
    private readonly options: InputOptions,
    private readonly onIntent: OnIntent,
    signal: AbortSignal,
  ) {
    grid.addEventListener('pointerdown', (event) => this.down(event), { signal });
    addEventListener('pointermove', (event) => this.move(event), { signal });
    addEventListener('pointerup', (event) => this.up(event), { signal });
    addEventListener('pointercancel', (event) => this.lift(event), { signal });
    addEventListener('blur', () => this.endPress(), { signal });
    signal.addEventListener('abort', () => this.endPress());
  }

  private down(event: PointerEvent): void {
    // A pen's barrel button is a right button, and reaches the game as one.
    if (event.pointerType === 'mouse' || event.button > 0) return;
    // Keeps the browser from following the touch with mouse events.
    event.preventDefault();
    // A pan can take the touched cell's element away, and the touch would go with it.
    if (event.isTrusted) this.grid.setPointerCapture(event.pointerId);
    if (event.isPrimary) this.fingers.clear();

    this.endPress();
    this.fingers.set(event.pointerId, pointOf(event));
    this.takeGrip();
    if (this.fingers.size === 1) this.startPress(pointOf(event));
  }

  private startPress(start: Point): void {
    const cell = this.viewport.cellAt(start);
    if (cell === null) return;
    const holdMs = this.options.holdMs();
    this.press = { cell, start, holdTimer: window.setTimeout(() => this.hold(cell), holdMs) };
    this.ring.charge(start, holdMs);
  }

  private hold(cell: number): void {
    this.press = null;
    this.grip = null;
    this.ring.burst();
    this.onIntent({ kind: 'gesture', gesture: Gesture.flag, cell });
  }

  private move(event: PointerEvent): void {
    if (!this.fingers.has(event.pointerId)) return;
    this.fingers.set(event.pointerId, pointOf(event));
    if (this.press && distance(this.press.start, pointOf(event)) <= SLOP_PX) return;
    this.endPress();
    if (!this.grip) return;

    const { place, spread, cellSize } = this.grip;
    const scale = spread > 0 ? this.spread / spread : 1;
    this.viewport.hold(place, this.centre, cellSize * scale);
  }

  private up(event: PointerEvent): void {
    const tapped = this.fingers.has(event.pointerId) ? this.press : null;
    this.lift(event);
    if (!tapped) return;
    this.onIntent({ kind: 'gesture', gesture: this.options.tapGesture(), cell: tapped.cell });
  }

  private lift({ pointerId }: PointerEvent): void {
    if (!this.fingers.delete(pointerId)) return;
    this.endPress();
    this.takeGrip();
  }

  private endPress(): void {
    if (!this.press) return;
    clearTimeout(this.press.holdTimer);
    this.press = null;
    this.ring.hide();
  }

  private takeGrip(): void {
    const { viewport, spread } = this;
    this.grip =
      this.fingers.size > 0
        ? { place: viewport.placeAt(this.centre), spread, cellSize: viewport.cellSize }
        : null;
  }

  private get centre(): Point {
    const [a = { x: 0, y: 0 }, b = a] = this.fingers.values();
    return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
  }

  private get spread(): number {
    const [a, b] = this.fingers.values();
    return a && b ? distance(a, b) : 0;
  }
}
