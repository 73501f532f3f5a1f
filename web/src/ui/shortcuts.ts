/** Keys that work anywhere on the game screen. The board has its own. */
import type { Board } from '../board/board';
import { keyName } from '../board/keyboard';
import type { Game } from '../game/game';
import { announceStatus, undoAloud } from '../game/narrator';
import { announce } from '../game/notices';
import { t } from '../i18n/language';
import { changeSettings, settings } from '../store/settings';
import { askForHint, coach, inquest, toggleOdds } from './on-demand';

function toggleSound(): void {
  changeSettings({ sound: !settings.value.sound });
  announce(t().spoken.sound(settings.value.sound));
}

const SHORTCUTS: Record<string, (game: Game) => void> = {
  n: (game) => game.start(),
  F2: (game) => game.start(),
  p: (game) => game.togglePause(),
  u: undoAloud,
  'Ctrl+z': undoAloud,
  s: announceStatus,
  m: toggleSound,
  h: askForHint,
  o: toggleOdds,
  Escape: () => {
    coach.value?.closeHint();
    inquest.value?.walk.close();
  },
};

export function listenForShortcuts(game: Game, board: Board): () => void {
  const onKey = (event: KeyboardEvent): void => {
    if (event.defaultPrevented || document.querySelector('dialog[open]')) return;
    const key = keyName(event);
    const shortcut = SHORTCUTS[key];
    const entersBoard = key.startsWith('Arrow') && event.target === document.body;
    if (!shortcut && !entersBoard) return;

    event.preventDefault();
    if (entersBoard) board.focus();
    // Only undo is worth repeating while its key is held.
    else if (!event.repeat || shortcut === undoAloud) shortcut?.(game);
  };
  addEventListener('keydown', onKey);
  return () => removeEventListener('keydown', onKey);
}
