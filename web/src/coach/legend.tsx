import type { JSX } from 'preact';
import type { Rules } from '../engine/types';
import { ruleValue } from '../game/rules';
import { shadeColour } from './odds-overlay';
import { words } from './words';

const RAMP = [0, 0.25, 0.5, 0.75, 1].map(shadeColour).join();

export function Legend({ exact, rules }: { exact: boolean; rules?: Rules }): JSX.Element {
  const { odds } = words();
  const isUnusual = rules && (ruleValue(rules, 'no-guess') || ruleValue(rules, 'clustered'));
  return (
    <p class="legend">
      <span>{exact ? odds.exact : odds.estimate}</span>
      <span class="legend-scale" aria-hidden="true">
        {odds.safe}
        <i style={{ backgroundImage: `linear-gradient(to right, ${RAMP})` }} />
        {odds.mine}
      </span>
      {isUnusual && <span>{odds.unusualDeal}</span>}
    </p>
  );
}
