/** Joins a Board to a room's Table: input goes one way, and the view the other. */

import { computed, effect, untracked } from '@preact/signals';
import type { Board, BoardOptions, Neighbours } from '../board/board';
import type { Point } from '../board/geometry';
import { Gesture, NO_CELL } from '../engine/types';
import { announce } from '../game/notices';
import { cellLabel, cellName, listCells } from '../i18n/cells';
import { t } from '../i18n/language';
import { toggleSound } from '../sound/feedback';
import { settings } from '../store/settings';
import { enterByArrows, onKeys } from '../ui/keys';
import { stopAll } from '../ui/stops';
import { tapFlags } from '../ui/tap-switch';
import { findsOverlay } from './finds';
import { nameAt } from './names';
import { describeTurn } from './narrator';
import { pointOf } from './pointers';
import { scoreOf } from './roster';
import { cellOf, SHARED } from './state';
import type { Table } from './table';

type SendPointer = (point: Point | null) => void;

function announceSurroundings(table: Table, neighbours: Neighbours, cell: number): void {
  const counted = neighbours({ ...table.state, shape: table.state.rules }, cell);
  announce(listCells(counted, table.picture.value, table.width));
}

function announceStatus({ state, minesLeft }: Table): void {
  const scores = state.players.map((seated) =>
    [nameAt(state, seated.seat), ...scoreOf(state, seated)].filter(Boolean).join(', '),
  );
  const parts = [
    state.turn !== null && describeTurn(state),
    `${t().minesLeft}: ${minesLeft.value}`,
    state.mode === 'coop' && t().rules.lives(state.lives),
    ...scores,
  ];
  announce(t().spoken.list(parts.filter((part) => part !== false)));
}

export function boardOptions(
  table: Table,
  neighbours: Neighbours,
  sendPointer: SendPointer,
): BoardOptions {
  const { mode } = table.state;
  return {
    holdMs: () => settings.value.holdMs,
    tapGesture: () => (tapFlags.value && mode !== 'turns' ? Gesture.flagTap : Gesture.dig),
    label: (cell, value) => cellLabel(cellName(value), cell, table.width),
    onIntent(intent) {
      if (intent.kind === 'look-around') {
        announceSurroundings(table, neighbours, intent.cell);
        return;
      }
      table.act(intent);
      if (mode === 'coop' && table.room.isLive.value) sendPointer(pointOf(intent, table.state));
    },
  };
}

const isOnBoard = (target: EventTarget | null): boolean =>
  target instanceof Element && target.closest('.grid') !== null;

function listenForKeys(table: Table): () => void {
  return onKeys((key, { target }) => {
    if (target instanceof HTMLInputElement) return;
    if (key === 's') announceStatus(table);
    if (key === 'm') toggleSound();
  });
}

function hidePointerOffBoard(sendPointer: SendPointer): () => void {
  const onPointerOut = ({ pointerType, target, relatedTarget }: PointerEvent): void => {
    if (pointerType === 'mouse' && isOnBoard(target) && !isOnBoard(relatedTarget))
      sendPointer(null);
  };
  addEventListener('pointerout', onPointerOut);
  return () => removeEventListener('pointerout', onPointerOut);
}

/** Each move is animated once, when it arrives. */
function showCells(table: Table, board: Board): () => void {
  const { room } = table;
  let shownSeq = table.state.seq;
  return effect(() => {
    const { state } = table;
    const view = { cells: table.picture.value, phase: table.phase.value };
    const move = room.lastMoves.get(room.shownOwner.value);
    const isNew = move?.cells && move.seq > shownSeq;
    const isLostQuietly = view.phase === 'lost' && state.ending !== 'out_of_lives';
    const origin = isNew && !isLostQuietly ? cellOf(state, move) : NO_CELL;
    shownSeq = state.seq;
    untracked(() => {
      board.show({ ...view, width: state.width, height: state.height, shape: state.rules, origin });
      // A player's own view stays put, but for turns, where the others' moves must be seen.
      if (origin !== NO_CELL && move?.seat !== state.you && state.mode !== 'coop') {
        board.keepInView([origin]);
      }
    });
  });
}

function showFinds(table: Table, board: Board): () => void {
  const seq = computed(() => table.state.seq);
  return seq.subscribe(() => {
    const { state, room } = table;
    if (state.mode === 'turns') board.showOverlay(findsOverlay(state, room.lastMoves.get(SHARED)));
  });
}

/** A no-guess board opens in its middle, which on a large one starts out of view. */
function centre({ state }: Table, board: Board): void {
  const [x, y] = [Math.floor(state.width / 2), Math.floor(state.height / 2)];
  board.centre(cellOf(state, { x, y }));
  board.focus(cellOf(state, { x, y }));
}

/** Returns what stops it. */
export function connect(table: Table, board: Board, sendPointer: SendPointer): () => void {
  const stops = [
    showCells(table, board),
    showFinds(table, board),
    table.pressed.subscribe((cells) => board.press(cells)),
    listenForKeys(table),
    enterByArrows(board),
    hidePointerOffBoard(sendPointer),
  ];
  centre(table, board);
  return stopAll(stops);
}
