/** Finished and abandoned games. Entries are only ever added. */
import type { Result } from '../engine/types';
import type { Database, HistoryEntry } from './database';

/** Leaves out a damaged entry, and only that one. */
function isSound({ version, gameId, endedAt, result }: HistoryEntry): boolean {
  return (
    version === 1 &&
    typeof gameId === 'string' &&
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
  /** What storage has refused so far. It still counts, and is offered again. */
  private readonly unsaved = new Map<HistoryEntry, Uint8Array>();

  constructor(private readonly database: Database) {}

  /** A game's second ending has the key of its first, and so changes nothing. */
  async append(gameId: string, rules: string, result: Result, record: Uint8Array): Promise<void> {
    const key = result.outcome === 'unfinished' ? `${gameId}:abandoned` : gameId;
    const entry: HistoryEntry = { version: 1, key, gameId, rules, endedAt: Date.now(), result };
    this.unsaved.set(entry, record);
    await this.store(entry, record);
  }

  /** Call when storage has begun to work again. */
  retry(): void {
    for (const [entry, record] of this.unsaved) void this.store(entry, record);
  }

  /** Oldest first. */
  async gamesWith(rules: string): Promise<HistoryEntry[]> {
    const unsaved = [...this.unsaved.keys()].filter((entry) => entry.rules === rules);
    const stored = await this.database.read((connection) =>
      connection.getAllFromIndex('history', 'rules', rules),
    );
    const entries = onePerGame([...(stored ?? []).filter(isSound), ...unsaved]);
    return entries.sort((a, b) => a.endedAt - b.endedAt);
  }

  private async store(entry: HistoryEntry, record: Uint8Array): Promise<void> {
    const stored = await this.database.write(['history', 'records'], (to) => [
      to.objectStore('history').add(entry),
      to.objectStore('records').add(record, entry.key),
    ]);
    if (stored) this.unsaved.delete(entry);
  }
}
