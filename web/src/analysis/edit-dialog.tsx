import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { clamp } from '../board/geometry';
import type { Limits } from '../engine/types';
import { t } from '../i18n/language';
import { Dialog } from '../ui/dialog';
import { Choice, Switch } from '../ui/fields';
import { type Analysis, whyUnreadable } from './analysis';
import { words } from './words';

const GRIDS = ['square', 'knight', 'cross'] as const;
const SIZE_FIELDS = ['width', 'height', 'mines'] as const;

/** The position's text with one number of its first line changed, and its rows cut or padded. */
function resized(text: string, field: number, value: number): string {
  const [header = '', ...rows] = text.trim().split(/\s*\n\s*/);
  const size = header.split(/x/i).map(Number);
  size[field] = value;
  const [width = 1, height = 1] = size;
  const row = (y: number): string => (rows[y] ?? '').padEnd(width, '.').slice(0, width);
  return [size.join('x'), ...Array.from({ length: height }, (_, y) => row(y))].join('\n');
}

function SizeFields(props: {
  text: string;
  limits: Limits;
  onChange(text: string): void;
}): JSX.Element {
  const { text, limits, onChange } = props;
  const size = text.trim().split(/[x\s]/i, SIZE_FIELDS.length);
  const field = (name: (typeof SIZE_FIELDS)[number], index: number): JSX.Element => {
    const [least, most] = name === 'mines' ? [0, limits.maxSide ** 2] : [1, limits.maxSide];
    const change = (value: number): void =>
      onChange(resized(text, index, clamp(Math.trunc(value) || 0, least, most)));
    return (
      <label key={name}>
        {t().custom[name]}
        <input
          type="number"
          value={size[index]}
          onChange={({ currentTarget }) => change(currentTarget.valueAsNumber)}
        />
      </label>
    );
  };
  return <div class="size-fields">{SIZE_FIELDS.map(field)}</div>;
}

interface EditProps {
  analysis: Analysis;
  limits: Limits;
  onClose(): void;
}

export function EditDialog({ analysis, limits, onClose }: EditProps): JSX.Element {
  const say = words();
  const shape = new URLSearchParams(analysis.position.value.shape);
  const [text, setText] = useState(analysis.text.value);
  const [grid, setGrid] = useState(GRIDS.find((name) => name === shape.get('grid')) ?? 'square');
  const [wrap, setWrap] = useState(shape.has('wrap'));
  const [fault, setFault] = useState('');

  const submit = (event: Event): void => {
    event.preventDefault();
    const rules = [grid !== 'square' && `grid=${grid}`, wrap && 'wrap=1'].filter(Boolean).join('&');
    analysis.read(text, rules).then(onClose, (error: unknown) => setFault(whyUnreadable(error)));
  };
  return (
    <Dialog title={say.edit} onClose={onClose}>
      <form onSubmit={submit}>
        <SizeFields text={text} limits={limits} onChange={setText} />
        <label class="text-field">
          {say.text}
          <textarea
            rows={10}
            wrap="off"
            spellcheck={false}
            value={text}
            onInput={({ currentTarget }) => setText(currentTarget.value)}
          />
        </label>
        <Choice
          label={say.grid}
          value={grid}
          options={GRIDS}
          nameOf={(name) => say.grids[name]}
          onChange={(name) => setGrid(name)}
        />
        <Switch label={say.wrap} checked={wrap} onChange={setWrap} />
        <p class={fault ? 'verdict refused' : 'verdict'} role="status">
          {fault || say.textHelp}
        </p>
        <div class="actions">
          <button type="submit" class="button primary">
            {say.apply}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
