/** Keys that work anywhere on a screen. The board has its own. */
import type { Board } from '../board/board';
import { keyName } from '../board/keyboard';

const isElsewhere = ({ defaultPrevented }: KeyboardEvent): boolean =>
  defaultPrevented || document.querySelector('dialog[open]') !== null;

/** Passes on the keys that neither the board nor a dialog has taken. Returns what stops it. */
export function onKeys(handle: (key: string, event: KeyboardEvent) => void): () => void {
  const onKey = (event: KeyboardEvent): void => {
    if (!isElsewhere(event)) handle(keyName(event), event);
  };
  addEventListener('keydown', onKey);
  return () => removeEventListener('keydown', onKey);
}

/** While nothing has the focus, an arrow key gives it to the board. */
export function enterByArrows(board: Board): () => void {
  return onKeys((key, event) => {
    if (!key.startsWith('Arrow') || event.target !== document.body) return;
    event.preventDefault();
    board.focus();
  });
}
