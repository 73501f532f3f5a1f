/**
 * Imported games have a safe radius of 0 and Demine's levels have 1, so one board can have two sets
 * of records. The note says so, and leads from either set to playing by the imported rules.
 */
import type { JSX } from 'preact';
import { words } from '#words/progress';
import type { Engine } from '../engine/engine';
import type { Rules } from '../engine/types';
import { switchRules } from '../game/levels';
import { presetOf } from '../game/presets';
import { checkedRules, entriesOf, orRefusal, Refusal, ruleValue } from '../game/rules';
import { language } from '../i18n/language';
import { Button } from '../ui/buttons';
import { backToGame, type ScreenProps } from '../ui/screens';
import type { Shown } from './level-statistics';

interface NoteProps extends Pick<ScreenProps, 'game' | 'presets'> {
  shown: Shown;
  choose(level: string): void;
}

const hasRadiusZero = (rules: Pick<Rules, 'text'>): boolean =>
  ruleValue(rules, 'safe-radius') === '0';

/** The shown rules, if they can be played and choosing their level in the game would not give them. */
function rulesToOffer({ shown, game, presets }: NoteProps): Rules | null {
  const rules = orRefusal(() => checkedRules(game.engine, entriesOf(shown.chosen)));
  if (rules instanceof Refusal || !hasRadiusZero(rules) || hasRadiusZero(game.rules)) return null;
  const preset = presetOf(presets, rules);
  return preset && hasRadiusZero(preset.rules) ? null : rules;
}

/** The text of the same rules with a safe radius of 0, if those can be played. */
function withRadiusZero(engine: Engine, text: string): string | null {
  const rules = orRefusal(() => checkedRules(engine, [...entriesOf(text), ['safe-radius', '0']]));
  return rules instanceof Refusal ? null : rules.text;
}

const Note = (props: { text: string; label: string; onClick(): void }): JSX.Element => (
  <div class="card safe-radius-note">
    <p class="caption">{props.text}</p>
    <Button onClick={props.onClick}>{props.label}</Button>
  </div>
);

export function SafeRadiusNote(props: NoteProps): JSX.Element | null {
  const { shown, game, choose } = props;
  const say = words().safeRadius;
  const rules = rulesToOffer(props);
  if (rules) {
    const play = (): void => {
      backToGame();
      switchRules(game, { 'safe-radius': '0' }, rules);
    };
    return <Note text={say.differs} label={say.play} onClick={play} />;
  }
  const hasDefaultRadius = ruleValue({ text: shown.chosen }, 'safe-radius') === null;
  const level = hasDefaultRadius && withRadiusZero(game.engine, shown.chosen);
  const games = level && shown.levels.get(level);
  if (!games) return null;
  const text = say.moreGames(games.toLocaleString(language.value), games);
  return <Note text={text} label={say.show} onClick={() => choose(level)} />;
}
