/** Items on the game screen: what the player holds, using one, and where each was found. */
import { computed, signal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Board } from '../board/board';
import { Geometry, tilingOf } from '../board/geometry';
import type { Intent } from '../board/intent';
import { keyName } from '../board/keyboard';
import { Cell, Gesture, type Item, NO_CELL, Pointer } from '../engine/types';
import type { Game, Update } from '../game/game';
import { announce, announceAlso } from '../game/notices';
import { cellLabel, cellName } from '../i18n/cells';
import { words } from './words';

const ITEMS: Item[] = ['shield', 'probe', 'flare'];

/** Strokes on a sheet of 24 by 24. */
const PATHS: Record<Item, string> = {
  shield: 'M12 3l8 3v6c0 4.5-3.5 7.5-8 9-4.5-1.5-8-4.5-8-9V6z',
  probe: 'M10 16a6 6 0 1 0 0-12 6 6 0 0 0 0 12zM14.5 14.5L20 20',
  flare: 'M12 3l2.2 6.8L21 12l-6.8 2.2L12 21l-2.2-6.8L3 12l6.8-2.2z',
};

const isPress = (intent: Intent): boolean =>
  intent.kind === 'pointer' && intent.button === Pointer.leftDown;

function isChoice(intent: Intent): boolean {
  if (intent.kind === 'gesture') return intent.gesture !== Gesture.flag;
  return intent.kind === 'pointer' && intent.button === Pointer.leftUp;
}

export class Items {
  /** The next cell that is chosen is probed. */
  private readonly isAiming = signal(false);
  private readonly news = signal('');
  /** As text, so that it changes only when a count does. */
  private readonly held = computed(() => JSON.stringify(this.game.state.value.items ?? null));
  private readonly found = computed(() =>
    this.held.value !== 'null' && this.game.cells.value && this.game.phase.value !== 'paused'
      ? this.game.engine.foundItems()
      : [],
  );
  private board: Board | null = null;

  constructor(private readonly game: Game) {
    game.listen({ entered: () => this.tell(''), moved: (update) => this.report(update) });
  }

  attach(board: Board): () => void {
    const onKey = (event: KeyboardEvent): void => {
      if (document.querySelector('dialog[open]') || event.repeat) return;
      const key = keyName(event);
      if (key === 'r' && board.hasFocus) this.probe(board.cursor);
      if (key === 'l') this.flare();
      if (key === 'Escape' && this.isAiming.value) this.tell('');
    };
    this.board = board;
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }

  /** True if the intent went to the probe, and is not for the game. */
  intercept(intent: Intent): boolean {
    if (!this.isAiming.value || !(isChoice(intent) || isPress(intent))) return false;
    if (isChoice(intent) && intent.cell !== NO_CELL) this.probe(intent.cell);
    return true;
  }

  readonly Bar = (): JSX.Element | null => {
    const counts: Record<Item, number> | null = JSON.parse(this.held.value);
    if (!counts) return null;
    const use = {
      shield: () => this.tell(words().uses.shield),
      probe: () => this.aim(),
      flare: () => this.flare(),
    };
    const button = (item: Item): JSX.Element => (
      <button
        key={item}
        type="button"
        class="button"
        title={words().uses[item]}
        aria-label={words().held(words().names[item], counts[item])}
        aria-disabled={counts[item] === 0}
        aria-pressed={item === 'probe' ? this.isAiming.value : undefined}
        onClick={use[item]}
      >
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
          <path d={PATHS[item]} />
        </svg>
        {counts[item]}
      </button>
    );
    return (
      <div class="items">
        {ITEMS.map(button)}
        <p>{this.news}</p>
      </div>
    );
  };

  readonly Badges = (): JSX.Element => {
    const { rules } = this.game;
    const geometry = new Geometry({ ...tilingOf(rules, rules.text), echoes: 0 }, false);
    const badge = ([cell, item]: [number, Item]): JSX.Element => {
      const { column, row } = geometry.placeOf(cell);
      return (
        <g key={cell} transform={`translate(${column - 0.04} ${row - 0.04}) scale(0.02)`}>
          <path class="item-badge" d={PATHS[item]} />
        </g>
      );
    };
    return (
      <svg class="trail" aria-hidden="true">
        {this.found.value.map(badge)}
      </svg>
    );
  };

  private has(item: Item): boolean {
    const { phase, items } = this.game.state.value;
    return phase === 'playing' && (items?.[item] ?? 0) > 0;
  }

  private aim(): void {
    const aims = this.has('probe') && !this.isAiming.value;
    this.tell(aims ? words().aim : '');
    this.isAiming.value = aims;
    if (!aims) return;
    announce(words().aim);
    this.board?.focus();
  }

  private probe(cell: number): void {
    if (this.has('probe')) this.game.act(cell, (engine, nowMs) => engine.probe(cell, nowMs));
  }

  private flare(): void {
    if (this.has('flare')) this.game.act(NO_CELL, (engine, nowMs) => engine.flare(nowMs));
  }

  private tell(text: string): void {
    this.isAiming.value = false;
    this.news.value = text;
  }

  private report(update: Update): void {
    const text = this.describe(update);
    if (text || update.cell !== NO_CELL) this.tell(text);
    if (text) announceAlso(text);
    if (update.after.flareCell !== undefined) this.board?.present(update.after.flareCell, []);
  }

  private describe({ before, after, cell }: Update): string {
    const [say, cells] = [words(), this.game.cells.value];
    const gained = (item: Item): number => (after.items?.[item] ?? 0) - (before.items?.[item] ?? 0);
    if (after.flareCell !== undefined) {
      return say.flared(
        cellLabel(cellName(cells[after.flareCell] ?? 0), after.flareCell, this.game.rules.width),
      );
    }
    // An undo has no cell, and gives back what was spent.
    if (cell === NO_CELL) return '';
    if ((after.shieldsSpent ?? 0) > (before.shieldsSpent ?? 0)) return say.shielded;
    if (gained('probe') < 0 && cells[cell] === Cell.mine) return say.probedMine;
    return ITEMS.filter((item) => gained(item) > 0)
      .map((item) => say.found(say.names[item], say.uses[item]))
      .join(' ');
  }
}
