/** The game screen: it joins the board to the game. */
import { computed, effect, type ReadonlySignal, untracked } from '@preact/signals';
import type { JSX } from 'preact';
import type { Board, BoardOptions } from '../board/board';
import type { Intent } from '../board/intent';
import { Gesture, NO_CELL, Pointer } from '../engine/types';
import type { Game } from '../game/game';
import type { Keeper } from '../game/keeper';
import { announceSurroundings } from '../game/narrator';
import { cellLabel, cellName } from '../i18n/cells';
import { t } from '../i18n/language';
import { settings } from '../store/settings';
import { coach, inquest } from './coaching';
import { Hud } from './hud';
import { Icon } from './icons';
import { Notices } from './notices';
import { ResultCard } from './result-card';
import { listenForShortcuts } from './shortcuts';
import { Stage } from './stage';
import { Tools, tapFlags } from './tools';

/** A click or a tap on the hidden board resumes the game, and does nothing else. */
function act(game: Game, intent: Intent): void {
  if (intent.kind === 'look-around') {
    announceSurroundings(game, intent.cell);
    return;
  }
  const wasPaused = game.phase.value === 'paused';
  game.play(intent);
  const isClick = intent.kind === 'gesture' || intent.button === Pointer.leftUp;
  if (wasPaused && isClick && intent.cell !== NO_CELL) game.command('resume');
}

function boardOptions(game: Game): BoardOptions {
  return {
    holdMs: () => settings.value.holdMs,
    tapGesture: () => (tapFlags.value ? Gesture.flagTap : Gesture.dig),
    onIntent: (intent) => act(game, intent),
    label(cell, value) {
      const name = game.phase.value === 'paused' ? t().cells.hidden : cellName(value);
      return cellLabel(name, cell, game.rules.width);
    },
  };
}

function attachOnceLoaded(
  part: ReadonlySignal<{ attach(board: Board): () => void } | null>,
  board: Board,
): () => void {
  return effect(() => {
    const loaded = part.value;
    return untracked(() => loaded?.attach(board));
  });
}

function connect(game: Game, board: Board): () => void {
  const isPaused = computed(() => game.phase.value === 'paused');
  let shownEvents = game.state.value.eventCount;
  const stops = [
    effect(() => {
      const { width, height } = game.rules;
      const view = { width, height, cells: game.cells.value, phase: game.phase.value };
      untracked(() => board.show({ ...view, origin: game.lastCell }));
    }),
    game.state.subscribe(({ pressed, refused, eventCount }) => {
      if (refused.length > 0 && eventCount !== shownEvents) board.flash(refused);
      else board.press(pressed);
      shownEvents = eventCount;
    }),
    isPaused.subscribe(() => board.relabel()),
    attachOnceLoaded(coach, board),
    attachOnceLoaded(inquest, board),
    listenForShortcuts(game, board),
  ];
  return () => {
    for (const stop of stops) stop();
  };
}

function PauseCover({ game }: { game: Game }): JSX.Element | null {
  if (game.phase.value !== 'paused') return null;
  return (
    <div class="pause-cover">
      <Icon name="play" />
      <strong>{t().paused}</strong>
      <span>{t().resumeHelp}</span>
    </div>
  );
}

function Dock({ game, keeper }: { game: Game; keeper: Keeper }): JSX.Element {
  const ending = keeper.ending.value;
  const Advice = coach.value?.Panel;
  return (
    <>
      {ending ? <ResultCard game={game} ending={ending} /> : <Tools game={game} />}
      {!ending && Advice && <Advice />}
      <Notices />
    </>
  );
}

export function Play({ game, keeper }: { game: Game; keeper: Keeper }): JSX.Element {
  const { width, height, mines } = game.rules;
  return (
    <Stage
      kind="play"
      label={t().board.label(width, height, mines)}
      keys={t().board.keys}
      options={boardOptions(game)}
      connect={(board) => connect(game, board)}
      above={<Hud game={game} />}
      over={<PauseCover game={game} />}
      below={<Dock game={game} keeper={keeper} />}
    />
  );
}
