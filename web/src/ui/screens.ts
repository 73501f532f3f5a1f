/** Screens other than the game. The address's fragment names one, and its code loads on demand. */
import { signal } from '@preact/signals';
import type { ComponentType } from 'preact';
import type { Game } from '../game/game';
import type { Keeper } from '../game/keeper';
import { reportFailure } from '../game/notices';
import type { Presets } from '../game/presets';
import type { History } from '../store/history';

export interface ScreenProps {
  game: Game;
  keeper: Keeper;
  history: History;
  presets: Presets;
  /** The fragment, such as #position=…&grid=cross. Its first name chose the screen. */
  fragment: URLSearchParams;
}

type Loader = () => Promise<{ Screen: ComponentType<ScreenProps> }>;

const loadViewer: Loader = () => import('../replay/screen');
const loadRooms: Loader = () => import('../rooms/screen');

const LOADERS = new Map<string, Loader>([
  ['position', () => import('../analysis/screen')],
  ['history', () => import('../files/history-screen')],
  ['learn', () => import('../learn/lessons-screen')],
  ['drills', () => import('../learn/drills-screen')],
  ['stats', () => import('../progress/screen')],
  ['watch', () => import('../watch/screen')],
  ['board', () => import('../files/board-link')],
  ['rooms', loadRooms],
  ['room', loadRooms],
  ['game', loadViewer],
  ['replay', loadViewer],
  ['file', loadViewer],
  ['seat', loadViewer],
]);

export const screen = signal<{
  Screen: ComponentType<ScreenProps>;
  fragment: URLSearchParams;
} | null>(null);

async function followAddress(game: Game): Promise<void> {
  const { hash } = location;
  const fragment = new URLSearchParams(hash.slice(1));
  const [name = ''] = fragment.keys();
  const load = LOADERS.get(name);
  if (load) game.command('pause');
  try {
    const loaded = await load?.();
    if (location.hash === hash) screen.value = loaded ? { Screen: loaded.Screen, fragment } : null;
  } catch (error) {
    reportFailure(error);
  }
}

export function followScreens(game: Game): Promise<void> {
  // Choosing a level in the menu means that the player wants to play it.
  game.listen({ leaving: () => backToGame() });
  // Unlike hashchange, this also comes when the query differs too.
  addEventListener('popstate', () => void followAddress(game));
  return followAddress(game);
}

export function openScreen(fragment: string): void {
  location.hash = fragment;
}

export function backToGame(how: 'push' | 'replace' = 'push'): void {
  if (!location.hash) return;
  history[`${how}State`](null, '', location.pathname + location.search);
  screen.value = null;
}
