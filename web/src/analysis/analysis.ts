/** A position that the player edits, with the solver's view of it kept up to date. */
import { batch, type ReadonlySignal, signal } from '@preact/signals';
import { fragmentOf } from '../files/position-link';
import { askSolver } from '../solver/client';
import type { Impossible, Odds, Position } from '../solver/types';
import { stopAll } from '../ui/stop-all';
import { BoardAnalysis } from './board-analysis';
import { EditHistory } from './edit-history';
import { blankPosition, isSamePosition, painted } from './positions';

/** Browsers limit how often the address may change: Safari to 100 times in 30 seconds. */
const ADDRESS_INTERVAL_MS = 350;

export class Analysis extends BoardAnalysis {
  readonly edits: EditHistory<Position>;
  readonly position: ReadonlySignal<Position>;
  /** The position as text. It follows a moment after the position. */
  readonly text = signal('');
  private addressTimer = 0;
  private nextAddressMs = 0;
  private solvedCellCount = 0;

  constructor(first: Position) {
    super();
    this.edits = new EditHistory(first, isSamePosition);
    this.position = this.edits.current;
  }

  get fragment(): string {
    return fragmentOf(this.text.value, this.position.value.shape);
  }

  /** Keeps the answer and the address up to date. Returns what stops it. */
  follow(): () => void {
    this.answer.value = null;
    return stopAll([
      this.position.subscribe((position) => this.solve(position)),
      () => this.stop(),
    ]);
  }

  paint(cell: number, value: number): void {
    this.edits.commit(painted(this.position.value, [cell], value));
  }

  clear(): void {
    const position = this.position.value;
    this.edits.commit(blankPosition(position, position.shape));
  }

  private solve(position: Position): void {
    this.stop();
    if (position.cells.length !== this.solvedCellCount) this.answer.value = null;
    this.solvedCellCount = position.cells.length;
    this.solving.ask(
      () => askSolver((solver) => Promise.all([solver.odds(position), solver.format(position)])),
      ([answer, text]) => this.deliver(answer, text),
    );
  }

  protected override stop(): void {
    super.stop();
    clearTimeout(this.addressTimer);
  }

  private deliver(answer: Odds | Impossible, text: string): void {
    batch(() => {
      this.answer.value = answer;
      this.text.value = text;
    });
    const waitMs = this.nextAddressMs - performance.now();
    if (waitMs > 0) this.addressTimer = window.setTimeout(() => this.writeAddress(), waitMs);
    else this.writeAddress();
  }

  /** The address holds the position, so a reload loses no drawing. */
  private writeAddress(): void {
    const hash = `#${this.fragment}`;
    // The player may already be on the way to another screen.
    if (!location.hash.startsWith('#position=') || location.hash === hash) return;
    history.replaceState(null, '', hash);
    this.nextAddressMs = performance.now() + ADDRESS_INTERVAL_MS;
  }
}
