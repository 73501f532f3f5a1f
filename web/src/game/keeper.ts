/** Saves every move, files every ending, and keeps tabs that show the same game in step. */
import { signal } from '@preact/signals';
import { EngineError, isOver, type Result, type Tally } from '../engine/types';
import type { Database, SavedGame } from '../store/database';
import { History } from '../store/history';
import { isNewer, Saves } from '../store/saves';
import type { Game, Update } from './game';
import type { Link } from './link';
import { notify } from './notices';
import { causeOf } from './rules';

/** What the result card shows. */
export interface Ending {
  result: Result;
  /** Arrives a moment after the result. */
  tally?: Tally;
  isBest?: boolean;
}

function wasReloaded(): boolean {
  const [entry] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return entry !== undefined && entry.type !== 'navigate';
}

function fitsLink(saved: SavedGame, link: Link | null): boolean {
  return !link || (saved.rules === link.rules.text && saved.seed === link.seed);
}

function checkShape(saved: SavedGame): void {
  const { record, seed } = saved;
  if (isNewer(saved)) throw new EngineError({ error: 'newer_record', message: 'a newer save' });
  if (!(record instanceof Uint8Array) || !(seed === null || Number.isSafeInteger(seed))) {
    throw new EngineError({ error: 'not_a_record', message: 'no record' });
  }
}

export class Keeper {
  readonly ending = signal<Ending | null>(null);
  private readonly saves: Saves;
  readonly history: History;

  constructor(
    private readonly game: Game,
    private readonly database: Database,
  ) {
    this.saves = new Saves(database, () => void this.follow());
    this.history = new History(database);
    game.listen({
      leaving: () => void this.leave(),
      entered: () => this.enter(),
      moved: (update) => this.keep(update),
    });
    database.fault.subscribe((fault) => {
      if (!fault) this.history.retry();
    });
  }

  /** Returns to this tab's own game, or else to the newest unfinished one that `link` allows. */
  async resume(link: Link | null): Promise<void> {
    const games = await this.saves.list();
    const fitting = games.filter((saved) => fitsLink(saved, link));
    const ownId = this.saves.tabGameId;
    const own = fitting.find(({ id }) => id === ownId);
    const unfinished = own && !own.over ? own : fitting.find(({ over }) => !over);
    // A game with no move yet is not stored, and reloading it must not bring up some other one.
    const chosen = ownId && wasReloaded() ? own : unfinished;

    if (!(chosen && this.restore(chosen))) this.enter();
    this.saves.removeExpired(games.filter((saved) => saved !== chosen));
  }

  /** Games that were left for a link or a replay's board, newest first. */
  async gamesLeftWaiting(): Promise<SavedGame[]> {
    const { id: current } = this.game.identity.value;
    return (await this.saves.list()).filter(
      ({ id, over, rules }) => !over && id !== current && typeof rules === 'string',
    );
  }

  /** Makes a saved game the one being played, or says why it cannot. */
  restore(saved: SavedGame): boolean {
    try {
      checkShape(saved);
      this.game.restore(saved);
      return true;
    } catch (error) {
      if (!(error instanceof EngineError)) throw error;
      // A newer release will want to find its game where it left it.
      if (error.code === 'newer_record') this.saves.leaveAlone(saved.id);
      else void this.saves.setAside(saved);
      const cause = causeOf(this.game.engine, error.code, error.message);
      notify({ topic: 'save', text: (t) => t.notices.badSave(cause(t)) });
      return false;
    }
  }

  private async follow(): Promise<void> {
    const { identity, state } = this.game;
    const [known, eventCount] = [identity.value, state.value.eventCount];
    const saved = await this.saves.changedElsewhere(known.id);
    const isUntouched = identity.value === known && state.value.eventCount === eventCount;
    if (saved && isUntouched) this.restore(saved);
  }

  private enter(): void {
    const { id } = this.game.identity.value;
    this.saves.tabs.hold(id);
    // While storage is failing, the tab's last game may still be there for a later reload to find.
    if (!this.database.fault.peek()) this.saves.tabGameId = id;
    this.ending.value = null;
    // Filing again is harmless, and mends a history that was full when the game ended.
    if (isOver(this.game.state.value.phase)) void this.end(true);
  }

  private keep({ before, after }: Update): void {
    const over = isOver(after.phase);
    if (!over) this.ending.value = null;
    else if (!isOver(before.phase)) void this.end(!before.hasEnded);

    const { id, rules, seed } = this.game.identity.value;
    if (this.database.fault.peek()) this.saves.tabGameId = id;
    void this.saves.save({
      id,
      rules: rules.text,
      seed,
      over,
      grade: this.game.grade.value,
      record: this.game.engine.record(),
    });
  }

  private async end(isFirstEnding: boolean): Promise<void> {
    const { id, rules } = this.game.identity.value;
    const ending = { result: this.game.engine.result() };
    this.ending.value = ending;
    if (isFirstEnding) void this.file(ending.result);

    const games = await this.history.games(rules.text);
    if (this.ending.value !== ending) return;
    const tally = this.game.engine.tally(games.map(({ result }) => result));
    const isBest = isFirstEnding && games[tally.bestIndex]?.gameId === id;
    this.ending.value = { ...ending, tally, isBest };
  }

  private file(result: Result): Promise<void> {
    const { id, rules } = this.game.identity.value;
    return this.history.append(id, rules.text, result, this.game.engine.record());
  }

  private async leave(): Promise<void> {
    const { phase, hasEnded } = this.game.state.value;
    const { id } = this.game.identity.value;
    if (this.saves.tabs.isHeldElsewhere(id)) return;
    const isAbandoned = phase !== 'idle' && !hasEnded;
    await Promise.all([isAbandoned && this.file(this.game.engine.result()), this.saves.remove(id)]);
  }
}
