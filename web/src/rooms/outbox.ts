/** The moves that the server has not acknowledged. They outlive a reload of the tab. */
import { type Signal, signal } from '@preact/signals';
import { randomId } from '../store/saves';
import { Stored } from '../store/stored';
import { storageKey } from './api';
import type { SentMove } from './protocol';

export interface Pending {
  move: SentMove;
  /** The cells that it will open. */
  opens: number[];
}

const stored = new Stored<{ room: string; pending: Pending[] }>(
  'sessionStorage',
  storageKey('moves'),
);

function keptFor(wanted: string): Pending[] {
  const { room, pending } = stored.read();
  const isWhole =
    Array.isArray(pending) && pending.every((each) => each?.move?.id && Array.isArray(each.opens));
  return isWhole && room === wanted ? pending : [];
}

const isMark = ({ action }: SentMove): boolean => action === 'flag' || action === 'unflag';

export class Outbox {
  /** The oldest first. */
  readonly pending: Signal<Pending[]>;

  constructor(private readonly room: string) {
    this.pending = signal(keptFor(room));
  }

  /** An earlier mark on the same cell is not sent again, since it might then arrive last. */
  add(what: Omit<SentMove, 'id'>, opens: number[]): SentMove {
    const move = { id: randomId(), ...what };
    const isOverruled = ({ move: other }: Pending): boolean =>
      isMark(move) && isMark(other) && other.x === move.x && other.y === move.y;
    this.keep([...this.pending.peek().filter((each) => !isOverruled(each)), { move, opens }]);
    return move;
  }

  settle(id: string): void {
    this.keep(this.pending.peek().filter(({ move }) => move.id !== id));
  }

  private keep(pending: Pending[]): void {
    this.pending.value = pending;
    stored.change({ room: this.room, pending });
  }
}
