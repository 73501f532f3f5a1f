/** What a tap does, and the switch for it. */
import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { t } from '../i18n/language';
import { Icon } from './icons';

/** Whether a tap flags instead of digging. */
export const tapFlags = signal(false);

/** A laptop's touch screen is not always reported, so the first touch counts too. */
export const hasTouch = signal(matchMedia('(any-pointer: coarse)').matches);
addEventListener('pointerup', ({ pointerType }) => {
  if (pointerType === 'touch') hasTouch.value = true;
});

export function TapSwitch(): JSX.Element {
  const option = (name: 'dig' | 'flag'): JSX.Element => (
    <button
      type="button"
      aria-pressed={tapFlags.value === (name === 'flag')}
      onClick={() => {
        tapFlags.value = name === 'flag';
      }}
    >
      <Icon name={name} />
      <span>{t().tapMode[name]}</span>
    </button>
  );
  return (
    <fieldset class="segmented tap-switch" aria-label={t().tapMode.label}>
      {option('dig')}
      {option('flag')}
    </fieldset>
  );
}
