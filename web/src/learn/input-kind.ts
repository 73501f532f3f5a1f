/** What the player last used, so that an instruction can name the right gesture. */
import { signal } from '@preact/signals';

export type InputKind = 'mouse' | 'touch' | 'keys';

export const inputKind = signal<InputKind>(
  matchMedia('(pointer: coarse)').matches ? 'touch' : 'mouse',
);

addEventListener(
  'pointerup',
  ({ pointerType }) => {
    inputKind.value = pointerType === 'mouse' ? 'mouse' : 'touch';
  },
  { capture: true },
);

addEventListener(
  'keydown',
  ({ key }) => {
    if (/^(Arrow.*|Tab|Enter)$/.test(key)) inputKind.value = 'keys';
  },
  { capture: true },
);
