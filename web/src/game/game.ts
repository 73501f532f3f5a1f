/** The game being played: it passes input to the engine, and publishes what comes back. */
import { batch, computed, effect, type Signal, signal } from '@preact/signals';
import type { Move } from '../board/intent';
import type { Command, Engine } from '../engine/engine';
import {
  Assist,
  type AssistName,
  Cell,
  type GameState,
  NO_CELL,
  type Rules,
} from '../engine/types';
import { randomId } from '../store/saves';
import { settings } from '../store/settings';
import { SleepWatch } from './sleep';

/** Which game this is. It stays the same from move to move. */
export interface Identity {
  id: string;
  rules: Rules;
  /** Only where a link gave it. */
  seed: number | null;
}

export interface Update {
  before: GameState;
  after: GameState;
  /** The cell that the input was aimed at, or NO_CELL. */
  cell: number;
  /** What that cell showed. */
  cellBefore: number;
}

export interface GameListener {
  /** The game is about to give way to another. */
  leaving?(): void;
  /** A game has been started or restored. */
  entered?(): void;
  /** An event has been added to the record. */
  moved?(update: Update): void;
}

function randomSeed(maxSeed: number): number {
  const [word = 0n] = crypto.getRandomValues(new BigUint64Array(1));
  return Number(word % (BigInt(maxSeed) + 1n));
}

export class Game {
  readonly identity: Signal<Identity>;
  readonly state: Signal<GameState>;
  readonly cells: Signal<Uint8Array>;
  /** The cell of the latest move. */
  lastCell = NO_CELL;

  // Each of these changes far less often than the state, and so redraws less.
  readonly phase = computed(() => this.state.value.phase);
  readonly minesLeft = computed(() => this.state.value.minesLeft);
  readonly seconds = computed(() => Math.floor(this.state.value.elapsedMs / 1000));
  readonly canUndo = computed(() => this.state.value.canUndo);
  readonly isPressing = computed(() => this.state.value.pressed.length > 0);

  private readonly listeners: GameListener[] = [];
  private readonly sleep = new SleepWatch();
  private tickTimer = 0;

  constructor(
    readonly engine: Engine,
    rules: Rules,
    seed: number | null,
  ) {
    this.identity = signal(this.deal(rules, seed));
    this.state = signal(engine.command('tick', performance.now()));
    this.cells = signal(engine.cells(rules));
    effect(() => engine.setOptions(settings.value.questionMarks, settings.value.clickChords));
  }

  get rules(): Rules {
    return this.identity.value.rules;
  }

  listen(listener: GameListener): void {
    this.listeners.push(listener);
  }

  /** Leaves this game for a new one on a random board. */
  start(rules: Rules = this.rules): void {
    this.command('tick');
    for (const listener of this.listeners) listener.leaving?.();
    this.enter(this.deal(rules, null));
  }

  /** Throws an EngineError for a bad record, and then nothing has changed. */
  restore(id: string, record: Uint8Array, seed: number | null): void {
    const dealSeed = seed ?? randomSeed(this.engine.limits.maxSeed);
    this.enter({ id, seed, rules: this.engine.restore(record, dealSeed, performance.now()) });
  }

  play(move: Move): void {
    const nowMs = this.now();
    const after =
      move.kind === 'pointer'
        ? this.engine.pointer(move.button, move.x, move.y, move.cell, nowMs)
        : this.engine.gesture(move.gesture, move.cell, nowMs);
    this.publish(after, move.cell);
  }

  command(command: Command): void {
    this.publish(this.engine.command(command, this.now()), NO_CELL);
  }

  togglePause(): void {
    this.command(this.phase.peek() === 'paused' ? 'resume' : 'pause');
  }

  noteAssist(assist: AssistName): void {
    this.publish(this.engine.assist(Assist[assist], this.now()), NO_CELL);
  }

  private deal(rules: Rules, seed: number | null): Identity {
    const nowMs = performance.now();
    this.engine.start(rules, seed ?? randomSeed(this.engine.limits.maxSeed), nowMs);
    if (seed !== null) this.engine.assist(Assist.knownSeed, nowMs);
    return { id: randomId(), rules, seed };
  }

  private enter(identity: Identity): void {
    batch(() => {
      this.lastCell = NO_CELL;
      this.identity.value = identity;
      this.state.value = this.engine.command('tick', performance.now());
      this.cells.value = this.engine.cells(identity.rules);
      for (const listener of this.listeners) listener.entered?.();
    });
  }

  /** If the computer has slept, first pauses the game at the moment that it fell asleep. */
  private now(): number {
    const sleptAtMs = this.sleep.beat();
    if (sleptAtMs !== null && this.phase.peek() === 'playing') {
      this.publish(this.engine.command('pause', sleptAtMs), NO_CELL);
    }
    return performance.now();
  }

  private publish(after: GameState, cell: number): void {
    const before = this.state.peek();
    batch(() => {
      this.state.value = after;
      if (after.eventCount === before.eventCount) return;
      if (cell !== NO_CELL) this.lastCell = cell;
      const update = { before, after, cell, cellBefore: this.cells.value[cell] ?? Cell.closed };
      this.cells.value = this.engine.cells(this.rules);
      for (const listener of this.listeners) listener.moved?.(update);
    });
    this.scheduleTick(after);
  }

  /** On the next whole second: the timer then turns over, and a time limit can run out. */
  private scheduleTick({ phase, elapsedMs }: GameState): void {
    clearTimeout(this.tickTimer);
    if (phase !== 'playing') return;
    this.tickTimer = window.setTimeout(() => this.command('tick'), 1000 - (elapsedMs % 1000));
  }
}
