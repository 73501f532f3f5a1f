import type { JSX } from 'preact';

/** Strokes on a sheet of 24 by 24. */
const PATHS = {
  menu: 'M4 7h16M4 12h16M4 17h16',
  close: 'M6 6l12 12M18 6L6 18',
  undo: 'M8.5 5L4 9.5 8.5 14M4.5 9.5H15a4.75 4.75 0 0 1 0 9.5h-4',
  back: 'M14.5 6l-6 6 6 6',
  next: 'M9.5 6l6 6-6 6',
  hint: 'M9.5 18h5M10.5 21h3M9 15c0-2-3-2.5-3-6a6 6 0 0 1 12 0c0 3.5-3 4-3 6z',
  odds: 'M18 5L6 19M7.5 10a2.5 2.5 0 1 0 0-5 2.5 2.5 0 0 0 0 5zM16.5 19a2.5 2.5 0 1 0 0-5 2.5 2.5 0 0 0 0 5z',
  closed: 'M7 5h10a2 2 0 0 1 2 2v10a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2V7a2 2 0 0 1 2-2z',
  mine: 'M12 18a6 6 0 1 0 0-12 6 6 0 0 0 0 12zM12 3v18M3 12h18M6 6l12 12M18 6L6 18',
  share: 'M12 15V3.5M8 7l4-4 4 4M8 11H5.5v9h13v-9H16',
  path: 'M4 19c7 1 1-11 7-9s5 2 8-5',
  pause: 'M9 6v12M15 6v12',
  play: 'M8 5.5v13l10.5-6.5z',
  flag: 'M7 21V4l12 5-12 5',
  dig: 'M17 3l4 4M19 5l-8.5 8.5M8 10l6 6-3.5 3.5C8.5 21.5 3.5 21 3.5 20.5S2.5 15.5 4.5 13.5z',
  clock: 'M12 21a7.5 7.5 0 1 0 0-15 7.5 7.5 0 0 0 0 15zM12 10v3.5l2 1.5M9.5 2.5h5',
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

interface IconButtonProps {
  icon: IconName;
  label: string;
  disabled?: boolean;
  onClick(): void;
}

/** It stays focusable while disabled, so that a keyboard user who has just used it keeps their place. */
export function IconButton({ icon, label, disabled, onClick }: IconButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class="icon-button"
      aria-label={label}
      title={label}
      aria-disabled={disabled}
      onClick={disabled ? undefined : onClick}
    >
      <Icon name={icon} />
    </button>
  );
}
