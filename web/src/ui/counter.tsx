import { computed, type ReadonlySignal } from '@preact/signals';
import type { IconNode } from 'lucide';
import type { JSX } from 'preact';
import { Icon } from './icons';
import { theme } from './theme';

const DIGIT_WIDTH = 14;
const MIN_DIGITS = 3;

const across = (x: number, y: number): string =>
  `M${x + 2.4} ${y}l1.3-1.3h6.6l1.3 1.3-1.3 1.3h-6.6z`;
const down = (x: number, y: number): string =>
  `M${x} ${y + 0.4}l1.3 1.3v6.6l-1.3 1.3-1.3-1.3v-6.6z`;

/** The seven segments of the digit at `x`: clockwise from the top, then the middle. */
function segments(x: number): string[] {
  return [
    across(x, 2),
    down(x + 12, 2),
    down(x + 12, 12),
    across(x, 22),
    down(x + 2, 12),
    down(x + 2, 2),
    across(x, 12),
  ];
}

const LIT: Record<string, string> = {
  0: '012345',
  1: '12',
  2: '01346',
  3: '01236',
  4: '1256',
  5: '02356',
  6: '023456',
  7: '012',
  8: '0123456',
  9: '012356',
  '-': '6',
};

/** Three digits, and more when the value needs them. */
function Led({ value }: { value: number }): JSX.Element {
  const sign = value < 0 ? '-' : '';
  const digits = [...(sign + String(Math.abs(value)).padStart(MIN_DIGITS - sign.length, '0'))];
  const all = digits.map((_, index) => segments(index * DIGIT_WIDTH));
  const lit = digits.map((digit, index) =>
    all[index]?.filter((_, at) => LIT[digit]?.includes(`${at}`)),
  );
  return (
    <svg class="led" viewBox={`0 0 ${digits.length * DIGIT_WIDTH} 24`} aria-hidden="true">
      <path class="led-off" d={all.flat().join('')} />
      <path class="led-on" d={lit.flat().join('')} />
    </svg>
  );
}

interface CounterProps {
  name: 'mines' | 'timer';
  icon: IconNode;
  label: string;
  value: ReadonlySignal<number>;
}

export function Counter({ name, icon, label, value }: CounterProps): JSX.Element {
  const isLed = theme.value === 'classic';
  const width = computed(() => `width: ${String(value.value).length}ch`);
  return (
    <div
      class={`counter counter-${name}`}
      {...{ role: name === 'timer' ? 'timer' : 'group', 'aria-label': label }}
      title={label}
    >
      {isLed ? <Led value={value.value} /> : <Icon of={icon} />}
      <span class={isLed ? 'visually-hidden' : 'counter-value'}>
        <span style={width}>{value}</span>
      </span>
    </div>
  );
}
