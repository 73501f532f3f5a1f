/** The ways to hand the page a file. The code that reads one loads when the first arrives. */
import type { Game } from '../game/game';
import { reportFailure } from '../game/notices';
import type { History } from '../store/history';

function open(file: File | undefined, game: Game, history: History): void {
  if (file) import('./open').then(({ openFile }) => openFile(file, game, history), reportFailure);
}

/** It names no file types: a file is known by its content, and phones hide unknown extensions. */
export function pickFile(game: Game, history: History): void {
  const input = Object.assign(document.createElement('input'), { type: 'file' });
  input.addEventListener('change', () => open(input.files?.[0], game, history));
  input.click();
}

export function acceptDrops(game: Game, history: History): void {
  const hasFile = ({ dataTransfer }: DragEvent): boolean =>
    dataTransfer?.types.includes('Files') ?? false;
  addEventListener('dragover', (event) => {
    if (hasFile(event)) event.preventDefault();
  });
  addEventListener('drop', (event) => {
    if (event.defaultPrevented || !hasFile(event)) return;
    event.preventDefault();
    open(event.dataTransfer?.files[0], game, history);
  });
}
