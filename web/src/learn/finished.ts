/** The lessons that the player has finished. */
import { signal } from '@preact/signals';

const KEY = 'demine.lessons';
const VERSION = 1;

function readStored(): unknown[] {
  try {
    const { finished } = JSON.parse(localStorage.getItem(KEY) ?? '{}');
    return Array.isArray(finished) ? finished : [];
  } catch {
    return [];
  }
}

export const finished = signal(new Set(readStored()));

/** Keeps what another tab or a newer release has stored. */
export function noteFinished(name: string): void {
  finished.value = new Set([...readStored(), ...finished.peek(), name]);
  try {
    localStorage.setItem(KEY, JSON.stringify({ version: VERSION, finished: [...finished.peek()] }));
  } catch {
    // It holds for this visit.
  }
}
