/** The board of a lesson or a drill, with its instruction. */

import { effect, type ReadonlySignal, signal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Board } from '../board/board';
import { guide } from '../coach/guide';
import type { Step } from '../coach/steps';
import { Walk } from '../coach/walk';
import { WalkCard } from '../coach/walk-card';
import { announceStatus } from '../game/narrator';
import { reportFailure } from '../game/notices';
import { t } from '../i18n/language';
import { Counter } from '../ui/counter';
import { boardOptions, showGame } from '../ui/game-board';
import { Icon, IconButton } from '../ui/icons';
import { enterByArrows, onKeys } from '../ui/keys';
import { Notices } from '../ui/notices';
import { openScreen } from '../ui/screens';
import { Stage } from '../ui/stage';
import { stopAll } from '../ui/stops';
import { hasTouch, TapSwitch } from '../ui/tap-switch';
import { type Exercise, loadPractice, type Practice } from './practice';

interface PracticeStageProps {
  practice: Practice;
  /** It has already begun. A new one needs a new `key`. */
  exercise: Exercise;
  instruction: ReadonlySignal<Step>;
  title: string;
  progress: string;
  /** The list that this came from. */
  list: { label: string; fragment: string };
  onward: { skip: string; next: string; go(): void };
  children?: ComponentChildren;
}

export function usePractice(): Practice | null {
  const [practice, setPractice] = useState<Practice | null>(null);
  useEffect(() => void loadPractice().then(setPractice, reportFailure), []);
  return practice;
}

export function Loading(): JSX.Element {
  return (
    <main class="page" aria-busy="true">
      <Notices />
    </main>
  );
}

function hintOrGoOn(practice: Practice, walk: Walk): void {
  if (practice.aside.peek() && walk.length > 1) walk.go(1);
  else practice.hint();
}

function listenForKeys(practice: Practice, walk: Walk): () => void {
  return onKeys((key) => {
    if (key === 'h') hintOrGoOn(practice, walk);
    if (key === 's') announceStatus(practice.game);
    if (key === 'Escape') practice.closeAside();
  });
}

/** A remark that marks no cell leaves the instruction's marks on the board. */
function stepsOnShow(aside: readonly Step[] | null, instruction: ReadonlySignal<Step>): Step[] {
  if (!aside) return [instruction.value];
  return aside.map((step) => ({ spotlight: instruction.peek().spotlight, ...step }));
}

function connect(props: PracticeStageProps, walk: Walk, board: Board): () => void {
  const { practice, exercise, instruction } = props;
  const stops = [
    showGame(practice.game, board),
    effect(() => walk.show(stepsOnShow(practice.aside.value, instruction))),
    guide(board, walk, signal(null)),
    listenForKeys(practice, walk),
    enterByArrows(board),
    () => practice.end(exercise),
  ];
  board.focus();
  return stopAll(stops);
}

function Actions({
  practice,
  onward,
  children,
  walk,
}: PracticeStageProps & { walk: Walk }): JSX.Element {
  const isDone = practice.isDone.value;
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (isDone) button.current?.focus();
  }, [isDone]);
  return (
    <div class="practice-actions">
      {isDone ? (
        children
      ) : (
        <button
          type="button"
          class="button"
          aria-disabled={practice.game.phase.value === 'idle'}
          onClick={() => hintOrGoOn(practice, walk)}
        >
          <Icon name="hint" />
          {t().hint}
        </button>
      )}
      {!isDone && hasTouch.value && <TapSwitch />}
      <button
        type="button"
        class={isDone ? 'button primary' : 'button'}
        ref={button}
        onClick={onward.go}
      >
        {isDone ? onward.next : onward.skip}
      </button>
    </div>
  );
}

export function PracticeStage(props: PracticeStageProps): JSX.Element {
  const { practice, instruction, title, progress, list } = props;
  const { game } = practice;
  const walk = useMemo(() => new Walk(), []);
  const options = boardOptions(game);
  const { width, height, mines } = game.rules;
  const step = instruction.value;
  return (
    <Stage
      kind="practice"
      label={t().board.label(width, height, mines)}
      keys={t().board.keys}
      options={{
        ...options,
        onIntent: (intent) => {
          if (!practice.isDone.peek() || intent.kind === 'look-around') options.onIntent(intent);
        },
      }}
      connect={(board) => connect(props, walk, board)}
      above={
        <div class="practice-heading">
          <IconButton icon="back" label={list.label} onClick={() => openScreen(list.fragment)} />
          <h2>
            {title} <small>{progress}</small>
          </h2>
          <Counter name="mines" icon="flag" label={t().minesLeft} value={game.minesLeft} />
        </div>
      }
      below={
        <>
          {practice.aside.value ? (
            <WalkCard walk={walk} onClose={() => practice.closeAside()} />
          ) : (
            <p class="card instruction">
              {step.title && <strong>{step.title}</strong>} {step.text}
            </p>
          )}
          <Actions {...props} walk={walk} />
          <Notices />
        </>
      }
    />
  );
}
