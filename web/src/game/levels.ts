/** Choosing the rules of the next game: a preset or a custom size, plus the player's switches. */
import type { Engine } from '../engine/engine';
import type { RuleEntry, Rules } from '../engine/types';
import { changeSettings, settings } from '../store/settings';
import type { Game } from './game';
import { notifyOfGame } from './notices';
import type { Preset, Presets } from './presets';
import {
  checkedRules,
  entriesOf,
  levelOf,
  orRefusal,
  Refusal,
  ruleValue,
  withNearestHeight,
} from './rules';

function rulesOr(fallback: Rules, engine: Engine, entries: RuleEntry[]): Rules {
  const rules = orRefusal(() => checkedRules(engine, entries));
  return rules instanceof Refusal ? fallback : rules;
}

/** The rules last chosen, or the first preset. */
export function usualRules(engine: Engine, [first]: Presets): Rules {
  const stored = settings.value.rules;
  return stored ? rulesOr(first.rules, engine, entriesOf(stored)) : first.rules;
}

export function choose(game: Game, rules: Rules): void {
  changeSettings({ rules: rules.text });
  game.start(rules);
}

/** The next visit then starts on these rules at once, if their level is the one last chosen. */
export function rememberAdapted({ text }: Rules): void {
  if (`${levelOf(text)}` === `${levelOf(settings.value.rules)}`) changeSettings({ rules: text });
}

export function choosePreset(game: Game, { rules }: Preset): void {
  const entries = [...entriesOf(settings.value.switches), ...entriesOf(rules.text)];
  if (ruleValue({ text: settings.value.switches }, 'adaptive')) {
    entries.push(['adaptive', `${rules.mines}`]);
  }
  const switched = orRefusal(() => checkedRules(game.engine, entries));
  choose(game, switched instanceof Refusal ? rules : switched);
  if (!(switched instanceof Refusal)) return;
  const nearest = withNearestHeight(game.engine, entries);
  notifyOfGame({
    topic: 'rules',
    text: (t) => t.notices.plainLevel(switched.phrase(t)),
    action: nearest
      ? { label: (t) => t.custom.useSize(nearest), run: () => choose(game, nearest) }
      : undefined,
  });
}

/** By name. Null unsets a rule. */
export type RuleChanges = Record<string, string | null>;

function changed(query: string, changes: RuleChanges): URLSearchParams {
  const parameters = new URLSearchParams(query);
  for (const [name, value] of Object.entries(changes)) {
    if (value === null) parameters.delete(name);
    else parameters.set(name, value);
  }
  return parameters;
}

export const switchedEntries = (game: Game, changes: RuleChanges): RuleEntry[] => [
  ...changed(`${levelOf(game.rules.text)}`, changes),
];

/**
 * Sets rules for this level and those chosen later, and starts a game with them or with `rules`.
 * Throws a Refusal for rules that cannot work.
 */
export function switchRules(
  game: Game,
  changes: RuleChanges,
  rules = checkedRules(game.engine, switchedEntries(game, changes)),
): void {
  changeSettings({ switches: changed(settings.value.switches, changes).toString() });
  choose(game, rules);
}
