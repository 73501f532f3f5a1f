/**
 * Games in progress. Every move replaces the game's whole record, so whichever of two tabs writes
 * last, what is stored is a game that really was played. The other tab hears of it and follows.
 */
import type { Database, SavedGame } from './database';
import { Tabs } from './tabs';

/** A finished game stays this long, so that a reload still shows it. The history keeps it for good. */
const KEEP_FINISHED_MS = 24 * 60 * 60 * 1000;
const TAB_KEY = 'demine.game';

/** crypto.randomUUID is missing over plain http. */
export function randomId(): string {
  const words = crypto.getRandomValues(new Uint32Array(3));
  return Array.from(words, (word) => word.toString(16).padStart(8, '0')).join('');
}

export const isNewer = ({ version }: SavedGame): boolean => version > 1;

export class Saves {
  private readonly writer = randomId();
  /** The games that a newer release has written, and this one must not. */
  private readonly untouchable = new Set<string>();
  readonly tabs: Tabs;

  constructor(
    private readonly database: Database,
    onSavedElsewhere: () => void,
  ) {
    this.tabs = new Tabs(this.writer, onSavedElsewhere);
  }

  /** The game that this tab had before it was reloaded. */
  get tabGameId(): string | null {
    try {
      return sessionStorage.getItem(TAB_KEY);
    } catch {
      return null;
    }
  }

  set tabGameId(id: string) {
    try {
      sessionStorage.setItem(TAB_KEY, id);
    } catch {
      // A reload then returns to the newest game instead.
    }
  }

  /** Newest first. Whatever is stored is returned, so it may be damaged. */
  async list(): Promise<SavedGame[]> {
    const games = (await this.database.read((connection) => connection.getAll('games'))) ?? [];
    return games.sort((a, b) => b.savedAt - a.savedAt);
  }

  /** The game as another tab has left it, if one has written it since this tab did. */
  async changedElsewhere(id: string): Promise<SavedGame | undefined> {
    const game = await this.database.read((connection) => connection.get('games', id));
    return game?.writer === this.writer ? undefined : game;
  }

  async save(game: Omit<SavedGame, 'version' | 'savedAt' | 'writer'>): Promise<void> {
    if (this.untouchable.has(game.id)) return;
    const entry: SavedGame = { ...game, version: 1, savedAt: Date.now(), writer: this.writer };
    const saved = await this.database.write(['games'], (to) => [
      to.objectStore('games').put(entry),
    ]);
    if (!saved) return;
    this.database.fault.value = null;
    this.tabs.announceSave(game.id);
  }

  /** From now on, the game is neither saved nor removed here. */
  leaveAlone(id: string): void {
    this.untouchable.add(id);
  }

  async remove(id: string): Promise<void> {
    if (this.untouchable.has(id)) return;
    await this.database.write(['games'], (to) => [to.objectStore('games').delete(id)]);
  }

  removeExpired(games: readonly SavedGame[]): void {
    for (const { id, over, savedAt } of games.filter((game) => !isNewer(game))) {
      if (over === true && Date.now() - savedAt > KEEP_FINISHED_MS) void this.remove(id);
    }
  }

  /** Keeps a game that will not open, where it is not tried again. */
  async setAside(game: SavedGame): Promise<void> {
    await this.database.write(['games', 'damaged'], (to) => [
      to.objectStore('damaged').add(game),
      to.objectStore('games').delete(game.id),
    ]);
  }
}
