import type { JSX } from 'preact';
import { shadeColour } from './odds-overlay';
import { words } from './words';

const RAMP = [0, 0.25, 0.5, 0.75, 1].map(shadeColour).join();

export function Legend({ exact, caveat }: { exact: boolean; caveat?: string }): JSX.Element {
  const { odds } = words();
  return (
    <p class="legend">
      <span>{exact ? odds.exact : odds.estimate}</span>
      <span class="legend-scale" aria-hidden="true">
        {odds.safe}
        <i style={{ backgroundImage: `linear-gradient(to right, ${RAMP})` }} />
        {odds.mine}
      </span>
      {caveat && <span>{caveat}</span>}
    </p>
  );
}
