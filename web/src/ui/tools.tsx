/** What lies under the board during a game. */
import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Game } from '../game/game';
import { t } from '../i18n/language';
import { describeRules } from './describe-rules';
import { Icon } from './icons';
import { askForHint, coach, toggleOdds } from './on-demand';

/** Whether a tap flags instead of digging. */
export const tapFlags = signal(false);

/** A laptop's touch screen is not always reported, so the first touch counts too. */
export const hasTouch = signal(matchMedia('(any-pointer: coarse)').matches);
addEventListener('pointerup', ({ pointerType }) => {
  if (pointerType === 'touch') hasTouch.value = true;
});

export function TapSwitch(): JSX.Element {
  const option = (name: 'dig' | 'flag'): JSX.Element => (
    <button
      type="button"
      aria-pressed={tapFlags.value === (name === 'flag')}
      onClick={() => {
        tapFlags.value = name === 'flag';
      }}
    >
      <Icon name={name} />
      <span>{t().tapMode[name]}</span>
    </button>
  );
  return (
    <fieldset class="segmented tap-switch" aria-label={t().tapMode.label}>
      {option('dig')}
      {option('flag')}
    </fieldset>
  );
}

export function Tools({ game }: { game: Game }): JSX.Element {
  return (
    <div class="tools">
      <p class="caption">{describeRules(game.rules.text, game.grade.value)}</p>
      <button type="button" class="button" onClick={() => askForHint(game)}>
        <Icon name="hint" />
        <span>{t().hint}</span>
      </button>
      <button
        type="button"
        class="button"
        aria-pressed={coach.value?.odds.isWanted.value ?? false}
        onClick={() => toggleOdds(game)}
      >
        <Icon name="odds" />
        <span>{t().odds}</span>
      </button>
      {hasTouch.value && <TapSwitch />}
    </div>
  );
}
