/** What the mouse, a finger and the keys do on the analysis board. */
import { signal } from '@preact/signals';
import type { Board, BoardOptions } from '../board/board';
import type { Intent } from '../board/intent';
import { keyName } from '../board/keyboard';
import { Cell, Gesture, NO_CELL, Pointer } from '../engine/types';
import { announce } from '../game/notices';
import { cellLabel, cellName } from '../i18n/cells';
import { settings } from '../store/settings';
import type { Analysis } from './analysis';

/** A cell value to paint with, or "explain". */
export type Tool = number | 'explain';

const NUMBERS = [0, 1, 2, 3, 4, 5, 6, 7, 8];
export const BRUSHES = [...NUMBERS, Cell.closed, Cell.flag, Cell.mine];

const KEYS = new Map<string, number>([
  ...NUMBERS.map((number): [string, number] => [`${number}`, number]),
  ['Delete', Cell.closed],
  ['Backspace', Cell.closed],
  ['.', Cell.closed],
  ['m', Cell.mine],
  ['*', Cell.mine],
]);

export class Drawing {
  readonly tool = signal<Tool>('explain');
  private isDragging = false;

  constructor(private readonly analysis: Analysis) {}

  get options(): BoardOptions {
    return {
      holdMs: () => settings.value.holdMs,
      tapGesture: () => Gesture.dig,
      onIntent: (intent) => this.act(intent),
      label: (cell, value) => cellLabel(cellName(value), cell, this.analysis.position.value.width),
    };
  }

  /** Listens ahead of the board, whose own 0 would zoom. Returns what stops it. */
  listenForKeys(board: Board): () => void {
    const onKey = (event: KeyboardEvent): void => {
      const value = KEYS.get(keyName(event));
      if (value === undefined || !board.hasFocus) return;
      event.preventDefault();
      event.stopPropagation();
      this.analysis.paint(board.cursor, value);
      announce(cellName(value));
    };
    addEventListener('keydown', onKey, { capture: true });
    return () => removeEventListener('keydown', onKey, { capture: true });
  }

  private act(intent: Intent): void {
    if (intent.kind === 'gesture') {
      if (intent.gesture === Gesture.flag) this.toggleFlag(intent.cell);
      else this.useTool(intent.cell);
    } else if (intent.kind === 'pointer') {
      this.point(intent.button, intent.cell);
    }
  }

  private point(button: Pointer, cell: number): void {
    if (button !== Pointer.move) this.isDragging = button === Pointer.leftDown;
    if (cell === NO_CELL) return;
    if (button === Pointer.rightDown) this.toggleFlag(cell);
    // Explaining on the release keeps the board from scrolling under a held button.
    else if (this.tool.value === 'explain' ? button === Pointer.leftUp : this.isDragging)
      this.useTool(cell);
  }

  private useTool(cell: number): void {
    const tool = this.tool.value;
    if (tool === 'explain') this.analysis.explain(cell);
    else this.analysis.paint(cell, tool);
  }

  private toggleFlag(cell: number): void {
    const isClosed = this.analysis.position.value.cells[cell] === Cell.closed;
    this.analysis.paint(cell, isClosed ? Cell.flag : Cell.closed);
  }
}
