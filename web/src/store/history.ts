/** Finished and abandoned games. Entries are only ever added. */
import { signal } from '@preact/signals';
import type { Result } from '../engine/types';
import type { Database, HistoryEntry } from './database';

const ABANDONED = ':abandoned';

type Imported = Omit<HistoryEntry, 'version' | 'gameId'> & { record: Uint8Array };

/** Leaves out a damaged entry, and only that one. */
function isSound({ version, gameId, rules, endedAt, result }: HistoryEntry): boolean {
  return (
    version === 1 &&
    typeof gameId === 'string' &&
    typeof rules === 'string' &&
    Number.isFinite(endedAt) &&
    typeof result?.outcome === 'string' &&
    Number.isInteger(result.assists) &&
    Number.isSafeInteger(result.timeMs) &&
    result.timeMs >= 0
  );
}

/** A game abandoned in one tab may yet be finished in another, and then the ending counts. */
function onePerGame(entries: readonly HistoryEntry[]): HistoryEntry[] {
  const byGame = new Map<string, HistoryEntry>();
  for (const entry of entries) {
    const known = byGame.get(entry.gameId);
    if (!known || known.result.outcome === 'unfinished') byGame.set(entry.gameId, entry);
  }
  return [...byGame.values()];
}

export class History {
  /** Counts the imports, for whatever shows the history to follow. */
  readonly merges = signal(0);
  /** What storage has refused so far. It still counts, and is offered again. */
  private readonly unsaved = new Map<HistoryEntry, Uint8Array>();

  constructor(readonly database: Database) {}

  /** A game's second ending has the key of its first, and so changes nothing. */
  async append(gameId: string, rules: string, result: Result, record: Uint8Array): Promise<void> {
    const key = result.outcome === 'unfinished' ? gameId + ABANDONED : gameId;
    const entry: HistoryEntry = { version: 1, key, gameId, rules, endedAt: Date.now(), result };
    this.unsaved.set(entry, record);
    await this.store(entry, record);
  }

  /** Call when storage has begun to work again. */
  retry(): void {
    for (const [entry, record] of this.unsaved) void this.store(entry, record);
  }

  /** Adds the games that are not there yet, and counts them. Null if storage refuses. */
  async merge(games: readonly Imported[]): Promise<number | null> {
    const known = new Set(
      await this.database.read((connection) => connection.getAllKeys('history')),
    );
    const fresh = new Map(
      games.filter(({ key }) => !known.has(key)).map((game) => [game.key, game]),
    );
    const stored = await this.database.write(['history', 'records'], (to) =>
      [...fresh.values()].flatMap(({ record, ...entry }) => [
        to
          .objectStore('history')
          .add({ ...entry, version: 1, gameId: entry.key.replace(ABANDONED, '') }),
        to.objectStore('records').put(record, entry.key),
      ]),
    );
    this.merges.value += 1;
    return stored ? fresh.size : null;
  }

  /** Those played under `rules`, or all of them. Oldest first. */
  async games(rules?: string): Promise<HistoryEntry[]> {
    const unsaved = [...this.unsaved.keys()].filter((entry) => !rules || entry.rules === rules);
    const stored = await this.database.read((connection) =>
      connection.getAllFromIndex('history', 'rules', rules),
    );
    const entries = onePerGame([...(stored ?? []).filter(isSound), ...unsaved]);
    return entries.sort((a, b) => a.endedAt - b.endedAt);
  }

  async recordOf(key: string): Promise<Uint8Array | null> {
    const [, unsaved] = [...this.unsaved].find(([entry]) => entry.key === key) ?? [];
    const record =
      unsaved ?? (await this.database.read((connection) => connection.get('records', key)));
    return record instanceof Uint8Array ? record : null;
  }

  private async store(entry: HistoryEntry, record: Uint8Array): Promise<void> {
    const stored = await this.database.write(['history', 'records'], (to) => [
      to.objectStore('history').add(entry),
      to.objectStore('records').add(record, entry.key),
    ]);
    if (stored) this.unsaved.delete(entry);
  }
}
