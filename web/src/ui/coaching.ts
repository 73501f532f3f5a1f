/** Loads the coach, and with it the solver, when the player first asks for either. */
import { signal } from '@preact/signals';
import type { Coach } from '../coach/coach';
import type { Game } from '../game/game';
import { reportFailure } from '../game/notices';

export const coach = signal<Coach | null>(null);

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
  void withCoach(game, (loaded) => loaded.toggleOdds());
