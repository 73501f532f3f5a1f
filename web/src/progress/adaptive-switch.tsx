import type { JSX } from 'preact';
import { ruleValue } from '../game/rules';
import { t } from '../i18n/language';
import { Switch } from '../ui/fields';
import type { RuleProps } from '../ui/rule-switches';

export function AdaptiveSwitch({ game, change }: RuleProps): JSX.Element {
  return (
    <Switch
      {...t().adaptive}
      checked={ruleValue(game.rules, 'adaptive') !== null}
      onChange={(on) => change({ adaptive: on ? `${game.rules.mines}` : null })}
    />
  );
}
