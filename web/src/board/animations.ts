/**
 * Animations. Each is a layer that fades from a cell which already shows its new value, so none can
 * hold back input or information.
 */
import { Cell, isNumber, type Phase } from '../engine/types';
import type { Geometry } from './geometry';

export interface Fade {
  /** A cell's picture, or a flash of light. */
  look: number | 'shine';
  opacity: number;
}

interface Animation extends Fade {
  startMs: number;
  durationMs: number;
}

/** A ripple takes this long to cross a cell, but no longer in all than its `mostMs`. */
const REVEAL = { opacity: 0.5, durationMs: 90, perCellMs: 10, mostMs: 120 };
const LOSS = { opacity: 0.8, durationMs: 220, perCellMs: 22, mostMs: 420 };
const WIN = { opacity: 0.55, durationMs: 320, perCellMs: 20, mostMs: 520 };

export class Animations {
  private readonly running = new Map<number, Animation>();

  get cells(): Iterable<number> {
    return this.running.keys();
  }

  /** Until the ripple reaches a cell, its picture stays the same. */
  cellsReachedBy(nowMs: number): number[] {
    return [...this.running].filter(([, { startMs }]) => startMs <= nowMs).map(([cell]) => cell);
  }

  get isRunning(): boolean {
    return this.running.size > 0;
  }

  clear(): void {
    this.running.clear();
  }

  stop(cell: number): void {
    this.running.delete(cell);
  }

  /** Starts the ripples that spread from `origin` after a move. The lists hold only cells in view. */
  start(contents: {
    geometry: Geometry;
    cells: Uint8Array;
    phase: Phase;
    origin: number;
    changed: number[];
    inView: () => number[];
  }): void {
    const { geometry, cells, phase, changed } = contents;
    const origin = geometry.pointOf(contents.origin);
    const nowMs = performance.now();
    const ripple = (cell: number, look: Fade['look'], style: typeof REVEAL): void => {
      const { x, y } = geometry.pointOf(cell);
      const delayMs = Math.min(
        Math.hypot(x - origin.x, y - origin.y) * style.perCellMs,
        style.mostMs,
      );
      const { opacity, durationMs } = style;
      this.running.set(cell, { look, opacity, durationMs, startMs: nowMs + delayMs });
    };
    for (const cell of changed) {
      const value = cells[cell] ?? Cell.closed;
      if (isNumber(value)) ripple(cell, Cell.closed, REVEAL);
      if (value === Cell.mine) ripple(cell, Cell.closed, LOSS);
    }
    if (phase === 'won') for (const cell of contents.inView()) ripple(cell, 'shine', WIN);
  }

  /** The layer over `cell` now. An effect that has run its course is forgotten. */
  fade(cell: number, nowMs: number): Fade | null {
    const animation = this.running.get(cell);
    if (!animation) return null;
    const progress = Math.max(0, (nowMs - animation.startMs) / animation.durationMs);
    if (progress >= 1) {
      this.running.delete(cell);
      return null;
    }
    const strength = animation.look === 'shine' ? Math.sin(Math.PI * progress) : 1 - progress;
    return { look: animation.look, opacity: animation.opacity * strength };
  }
}
