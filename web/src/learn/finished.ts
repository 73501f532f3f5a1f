/** The lessons that the player has finished. */
import { signal } from '@preact/signals';
import { Stored } from '../store/stored';

const stored = new Stored<{ finished: unknown[] }>('localStorage', 'demine.lessons');

function readStored(): unknown[] {
  const names = stored.read().finished;
  return Array.isArray(names) ? names : [];
}

export const finished = signal(new Set(readStored()));

/** Keeps the names that another tab or a newer release has stored. */
export function noteFinished(name: string): void {
  finished.value = new Set([...readStored(), ...finished.peek(), name]);
  stored.change({ finished: [...finished.peek()] });
}
