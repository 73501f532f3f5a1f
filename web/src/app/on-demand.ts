/** Loads the parts of the game screen that not every game needs, when they are first needed. */
import { signal } from '@preact/signals';
import type { Coach } from '../coach/coach';
import type { Game } from '../game/game';
import { reportFailure } from '../game/notices';
import { itemsIn } from '../game/rules';
import type { Inquest } from '../replay/inquest';
import type { Items } from '../variants/items';

export const coach = signal<Coach | null>(null);
export const items = signal<Items | null>(null);
export const inquest = signal<Inquest | null>(null);

/** Loading waits this long into a game, to keep out of the way of its first moves. */
const PREPARE_AFTER_MS = 1500;

async function withCoach(game: Game, use: (coach: Coach) => void): Promise<void> {
  try {
    const { Coach } = await import('../coach/coach');
    coach.value ??= new Coach(game);
    use(coach.value);
  } catch (error) {
    reportFailure(error);
  }
}

export const askForHint = (game: Game): void => void withCoach(game, (loaded) => loaded.hint());

export const toggleOdds = (game: Game): void =>
  void withCoach(game, (loaded) => loaded.odds.toggle());

async function loadInquest(game: Game): Promise<void> {
  const { Inquest } = await import('../replay/inquest');
  inquest.value ??= new Inquest(game);
}

/** Gets ready during the first game, so that its loss can be explained at once. */
export function explainLosses(game: Game): void {
  // A failure here is met again, and reported, when there is a loss to explain.
  const prepare = (): void => void loadInquest(game).catch(() => {});
  game.phase.subscribe((phase) => {
    if (inquest.peek()) return;
    if (phase === 'playing') setTimeout(prepare, PREPARE_AFTER_MS);
    if (phase === 'lost') loadInquest(game).catch(reportFailure);
  });
}

export function loadItemsWhenNeeded(game: Game): void {
  const load = async (): Promise<void> => {
    const { Items } = await import('../variants/items');
    items.value ??= new Items(game);
  };
  game.identity.subscribe(({ rules }) => {
    if (itemsIn(rules).length > 0) load().catch(reportFailure);
  });
}

export function share(game: Game): void {
  import('../files/share').then(({ shareGame }) => shareGame(game), reportFailure);
}
