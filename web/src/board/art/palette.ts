/** The board's colours, which the theme gives as CSS custom properties. */

const NAMES = [
  'board',
  'tile',
  'tile-light',
  'tile-shade',
  'tile-pressed',
  'open',
  'flag',
  'tile-ink',
  'mine',
  'blast',
  'blast-ink',
  'shine',
  'accent',
  'on-accent',
  'good',
  'bad',
  'warning',
  'pointer',
] as const;

type Colours = Record<(typeof NAMES)[number], string>;

export type Palette = Colours & {
  /** By number; the first is unused. */
  digits: string[];
  art: 'modern' | 'classic';
};

export function readPalette(element: Element): Palette {
  const style = getComputedStyle(element);
  const read = (name: string): string => style.getPropertyValue(`--${name}`).trim();
  return {
    ...(Object.fromEntries(NAMES.map((name) => [name, read(name)])) as Colours),
    digits: Array.from({ length: 9 }, (_, digit) => read(`digit-${digit}`)),
    art: read('art') === 'classic' ? 'classic' : 'modern',
  };
}
