import type { JSX } from 'preact';
import { Assist, type AssistName, type Result, type Tally } from '../engine/types';
import type { Game } from '../game/game';
import type { Ending } from '../game/keeper';
import { t } from '../i18n/language';

const NONE = '–';

const seconds = (ms: number | null | undefined): string =>
  typeof ms === 'number' ? t().result.seconds((ms / 1000).toFixed(3)) : NONE;

const percent = (ratio: number | null | undefined): string =>
  typeof ratio === 'number' ? `${Math.round(ratio * 100)}%` : NONE;

function Figure(props: {
  name: string;
  value: string;
  detail?: string;
  help?: string;
}): JSX.Element {
  return (
    <div title={props.help}>
      <dt>{props.name}</dt>
      <dd>
        {props.value} {props.detail && <small>{props.detail}</small>}
      </dd>
    </div>
  );
}

function Figures({ result, tally }: { result: Result; tally?: Tally }): JSX.Element {
  const words = t().result;
  const { bbbv, solvedBbbv } = result;
  return (
    <dl class="figures">
      <Figure name={words.time} value={seconds(result.timeMs)} />
      <Figure
        name={words.bbbv}
        value={solvedBbbv < bbbv ? `${solvedBbbv}/${bbbv}` : `${bbbv}`}
        help={words.bbbvHelp}
      />
      <Figure name={words.bbbvPerS} value={result.bbbvPerS?.toFixed(2) ?? NONE} />
      <Figure
        name={words.efficiency}
        value={percent(result.efficiency)}
        help={words.efficiencyHelp}
      />
      <Figure name={words.best} value={seconds(tally?.bestTimeMs)} />
      <Figure
        name={words.winRate}
        value={percent(tally?.winRate)}
        detail={tally && `${tally.wins}/${tally.games}`}
      />
    </dl>
  );
}

function Remark({ result, isBest }: Ending): JSX.Element | null {
  const words = t().result;
  if (isBest) return <p class="badge">{words.newBest}</p>;
  const used = (Object.keys(Assist) as AssistName[]).filter(
    (name) => result.assists & Assist[name],
  );
  if (used.length === 0) return null;
  return (
    <p class="remark" title={words.assistedHelp}>
      {words.assisted(used.map((name) => words.assists[name]))}
    </p>
  );
}

export function ResultCard({ game, ending }: { game: Game; ending: Ending }): JSX.Element {
  const { result, tally } = ending;
  const playAgain = (): void => {
    game.start();
    // This button is about to go, and would take a keyboard user's place on the page with it.
    document.querySelector<HTMLElement>('.grid [tabindex="0"]')?.focus({ preventScroll: true });
  };
  return (
    <section class="card result" data-outcome={result.outcome} aria-label={t().result.label}>
      <div class="result-heading">
        <h2>{t().result.titles[result.outcome]}</h2>
        <Remark {...ending} />
      </div>
      <Figures result={result} tally={tally} />
      <button type="button" class="button primary" onClick={playAgain}>
        {t().result.again}
      </button>
    </section>
  );
}
