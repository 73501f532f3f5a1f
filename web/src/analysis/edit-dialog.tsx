import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { clamp } from '../board/geometry';
import type { Engine } from '../engine/engine';
import type { Limits } from '../engine/types';
import { t } from '../i18n/language';
import { Dialog } from '../ui/dialog';
import { draftShape, ShapeFields, shapeEntries } from '../variants/shape-fields';
import { type Analysis, whyUnreadable } from './analysis';
import { words } from './words';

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
  engine: Engine;
  onClose(): void;
}

export function EditDialog({ analysis, engine, onClose }: EditProps): JSX.Element {
  const say = words();
  const [text, setText] = useState(analysis.text.value);
  const [shape, setShape] = useState(() => draftShape(engine, analysis.position.value.shape));
  const [fault, setFault] = useState('');

  const apply = async (): Promise<void> =>
    analysis.read(text, new URLSearchParams(shapeEntries(engine, shape)).toString());
  const submit = (event: Event): void => {
    event.preventDefault();
    apply().then(onClose, (error: unknown) => setFault(whyUnreadable(error)));
  };
  return (
    <Dialog title={say.edit} onClose={onClose}>
      <form onSubmit={submit}>
        <SizeFields text={text} limits={engine.limits} onChange={setText} />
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
        <ShapeFields draft={shape} onChange={setShape} />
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
