/** The whole history as one file, out and in. Both go a part at a time, so memory stays small. */
import { notify } from '../game/notices';
import { readSummary } from '../progress/ledger';
import { askLibrarian } from '../solver/client';
import type { ArchivedGame } from '../solver/replay-types';
import type { History } from '../store/history';
import { datedName, download } from '../ui/download';
import { words } from './words';

const GAMES_AT_A_TIME = 200;
const BYTES_AT_A_TIME = 4 << 20;

export async function exportHistory(history: History): Promise<void> {
  const entries = await history.games();
  const parts: Blob[] = [];
  let unreadable = entries.length;
  for (let start = 0; start < entries.length; start += GAMES_AT_A_TIME) {
    const games: ArchivedGame[] = [];
    for (const { key, endedAt } of entries.slice(start, start + GAMES_AT_A_TIME)) {
      const record = await history.recordOf(key);
      if (record) games.push({ key, endedAt, record });
    }
    const written = await askLibrarian((librarian) => librarian.writeArchive(games));
    unreadable -= written.length;
    parts.push(new Blob(written));
  }
  download(datedName('demine-history'), parts);
  if (unreadable > 0) notify({ topic: 'file', text: () => words().unreadable(unreadable) });
}

export async function importHistory(history: History, file: Blob): Promise<void> {
  const counts = { added: 0, known: 0, unreadable: 0, stopped: false };
  for (let offset = 0, size = BYTES_AT_A_TIME; offset < file.size && !counts.stopped; ) {
    const bytes = new Uint8Array(await file.slice(offset, offset + size).arrayBuffer());
    const isLast = offset + size >= file.size;
    const { games, unreadable, consumed } = await askLibrarian((librarian) =>
      librarian.readArchive(bytes, isLast),
    );
    const added = await history.merge(games);
    counts.stopped = added === null;
    counts.added += added ?? 0;
    counts.known += added === null ? 0 : games.length - added;
    counts.unreadable += unreadable;
    offset += consumed;
    size = consumed > 0 ? BYTES_AT_A_TIME : 2 * size;
  }
  const { added, known, unreadable, stopped } = counts;
  const text = (): string =>
    [
      words().imported(added, known),
      unreadable > 0 && words().unreadable(unreadable),
      stopped && words().importStopped,
    ]
      .filter(Boolean)
      .join(' ');
  notify({ topic: 'file', text, passing: true });
  // Done now, so that the statistics open at once.
  await readSummary(history);
}
