/** The part of the page around a board. It hands its elements to a Board and then leaves them be. */

import { computed } from '@preact/signals';
import { type ComponentChildren, createContext, type JSX } from 'preact';
import { useContext, useLayoutEffect, useRef } from 'preact/hooks';
import { Board, type BoardElements, type BoardOptions, type Neighbours } from '../board/board';
import { language } from '../i18n/language';
import { settings } from '../store/settings';
import { Icon } from './icons';
import { stopAll } from './stops';
import { restyles } from './theme';

interface StageProps {
  kind: string;
  label: string;
  /** Tells a screen reader which keys work. */
  keys: string;
  options: BoardOptions;
  /** Feeds the board, and returns what stops that. */
  connect(board: Board): () => void;
  above: ComponentChildren;
  over?: ComponentChildren;
  /** Drawn on the board itself, in units of a cell. */
  layer?: ComponentChildren;
  below: ComponentChildren;
}

/** The app provides it, for the board of every screen. */
export const NeighboursContext = createContext<Neighbours>(() => []);

const cellSize = computed(() => settings.value.cellSize);

function elementsOf(stage: HTMLElement): BoardElements {
  const part = <Part extends HTMLElement>(name: string): Part => stage.querySelector(name) as Part;
  return {
    stage,
    room: part('.room'),
    frame: part('.frame'),
    scroller: part('.scroller'),
    grid: part('.grid'),
    layer: part('.layer'),
    seam: part('.seam polygon'),
    canvas: part<HTMLCanvasElement>('canvas'),
    ring: part('.touch-ring'),
  };
}

function mount(
  stage: HTMLElement,
  { options, connect }: StageProps,
  neighbours: Neighbours,
): () => void {
  const board = new Board(elementsOf(stage), options, neighbours);
  return stopAll([
    cellSize.subscribe((size) => board.setCellSize(size)),
    restyles.subscribe(() => board.restyle()),
    language.subscribe(() => board.relabel()),
    connect(board),
    () => board.destroy(),
  ]);
}

export function Stage(props: StageProps): JSX.Element {
  const stage = useRef<HTMLElement>(null);
  const neighbours = useContext(NeighboursContext);
  useLayoutEffect(() => (stage.current ? mount(stage.current, props, neighbours) : undefined), []);
  return (
    <main class={`stage ${props.kind}`} ref={stage}>
      <div class="room" />
      <div class="table">
        {props.above}
        <div class="frame">
          <div aria-hidden="true">
            <canvas />
          </div>
          <div class="scroller" tabIndex={-1}>
            {/* biome-ignore lint/a11y/useSemanticElements: a table cannot place its cells freely */}
            <div class="grid" role="grid" aria-label={props.label} aria-describedby="board-keys" />
            <div class="layer">
              <svg class="seam" aria-hidden="true">
                <polygon />
              </svg>
              {props.layer}
            </div>
          </div>
          <div class="edges">
            <i class="left" />
            <i class="right" />
            <i class="top" />
            <i class="bottom" />
          </div>
          {props.over}
        </div>
      </div>
      <p id="board-keys" hidden>
        {props.keys}
      </p>
      <div class="dock">{props.below}</div>
      <div class="touch-ring">
        <Icon name="flag" />
      </div>
    </main>
  );
}
