/** Tells the player what the game that has just ended has earned. */
import { notify } from '../game/notices';
import { askStatistician } from '../solver/client';
import type { History } from '../store/history';
import { openScreen } from '../ui/screens';
import { readSummary, reviewSome } from './ledger';
import { words } from './words';

/** A longer backlog waits for the statistics screen: the next game may want the worker. */
const MOST_REVIEWS = 3;

export async function award(history: History, key: string): Promise<void> {
  await reviewSome(history, MOST_REVIEWS);
  const { keys, table } = await readSummary(history);
  const all = await askStatistician((statistician) => statistician.achievements(table));
  const earned = all.filter(({ earnedBy }) => earnedBy && keys[earnedBy.index] === key);
  if (earned.length === 0) return;
  notify({
    topic: 'achievement',
    text: () => words().justEarned(earned.map(({ name }) => words().challenges[name][0])),
    action: { label: () => words().see, run: () => openScreen('stats') },
    passing: true,
  });
}
