/** Shows a walk, and another overlay beneath it, on a board. */
import { effect, type ReadonlySignal, untracked } from '@preact/signals';
import type { Board } from '../board/board';
import type { Overlay } from '../board/overlay';
import { announce } from '../game/notices';
import { t } from '../i18n/language';
import { spotlightOverlay } from './spotlight';
import type { Step } from './steps';
import type { Walk } from './walk';
import { words } from './words';

/** A screen reader cannot see the highlights, so it is told where they are. */
function spoken({ title = '', text, spotlight }: Step, board: Board): string {
  const marked = [
    ...(spotlight?.clues?.slice(0, 8) ?? []),
    ...(spotlight?.targets?.slice(0, 8) ?? []),
  ];
  const places = t().spoken.list(marked.map((cell) => board.labelOf(cell)));
  return words().join(title.replace(/[^.!。！]$/, '$&:'), text, places);
}

/** Returns what stops it. */
export function guide(
  board: Board,
  walk: Walk,
  beneath: ReadonlySignal<Overlay | null>,
): () => void {
  const stopOverlay = effect(() => {
    const spotlight = walk.step.value?.spotlight;
    const overlay = spotlight ? spotlightOverlay(spotlight, beneath.value) : beneath.value;
    return overlay ? untracked(() => board.showOverlay(overlay)) : undefined;
  });
  const stopFollowing = walk.step.subscribe((step) => {
    if (!step) return;
    if (step.focus !== undefined) board.present(step.focus, step.spotlight?.clues ?? []);
    announce(spoken(step, board));
  });
  return () => {
    stopOverlay();
    stopFollowing();
  };
}
