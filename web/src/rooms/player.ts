/** Who this browser is to the server. The first action that needs a player makes one. */
import { computed, signal } from '@preact/signals';
import { Stored } from '../store/stored';
import { hasCode, request, storageKey } from './api';

interface Player {
  id: string;
  /** "" once the server has forgotten it. */
  token: string;
  name: string;
  /** The unfinished room in which they last sat, or "". */
  room: string;
}

const stored = new Stored<Player>('localStorage', storageKey('player'));

function readPlayer(): Player | null {
  const { id, token, name, room } = stored.read();
  const fields = { id, token, name, room };
  const isWhole = Object.values(fields).every((field) => typeof field === 'string');
  return isWhole ? (fields as Player) : null;
}

export const player = signal(readPlayer() ?? { id: '', token: '', name: '', room: '' });
export const token = computed(() => player.value.token);

/** What the name field holds. */
export const typedName = signal(player.value.name);

addEventListener('storage', ({ key }) => {
  const changed = key === stored.key && readPlayer();
  if (!changed) return;
  if (changed.name !== player.value.name) typedName.value = changed.name;
  player.value = changed;
});

export function changePlayer(changes: Partial<Player>): void {
  player.value = { ...player.peek(), ...changes };
  stored.change(player.peek());
}

/** A token that the server no longer knows is dropped, and `call` is made again. */
async function despiteLostToken<Reply>(call: () => Promise<Reply>): Promise<Reply> {
  const used = token.peek();
  try {
    return await call();
  } catch (error) {
    if (!hasCode(error, 'bad_token')) throw error;
    if (token.peek() === used) changePlayer({ id: '', token: '', room: '' });
    return call();
  }
}

async function register(): Promise<void> {
  const name = typedName.peek().trim();
  if (!token.peek()) {
    changePlayer(await request<Omit<Player, 'room'>>('players', '', { name }));
  } else if (name !== player.peek().name) {
    await request('players/me', token.peek(), { name });
    changePlayer({ name });
  }
}

export const saveName = (): Promise<void> => despiteLostToken(register);

export const get = <Reply>(path: string): Promise<Reply> =>
  despiteLostToken(() => request(path, token.peek()));

/** Under the name that has been typed. */
export function post<Reply>(path: string, body: object = {}): Promise<Reply> {
  return despiteLostToken(async () => {
    await register();
    return request(path, token.peek(), body);
  });
}
