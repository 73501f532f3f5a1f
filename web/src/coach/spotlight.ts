/** Picks out part of the board: an area, the clues of a proof, or the cell that they prove. */
import { circle, fillPath, outline, type Sheet } from '../board/art/art';
import type { Overlay } from '../board/overlay';
import { Cell } from '../engine/types';
import type { Proof } from '../solver/types';
import { ring, smallMine, tick, tint, write } from './marks';
import { words } from './words';

export type Role = 'safe' | 'mine' | 'guess' | 'conflict';

export interface Spotlight {
  /** Cells that stay bright without a mark. Everything unmentioned is dimmed. */
  lit?: readonly number[];
  clues?: readonly number[];
  lettered?: boolean;
  /** Mines that the proof takes as known. */
  given?: readonly number[];
  /** What is being shown, and what it is. */
  targets?: readonly number[];
  role?: Role;
  /** The cell that the player opened. */
  chosen?: number;
  undimmed?: boolean;
}

export function cluesOf({ clues, counted, given, lettered }: Proof): Spotlight {
  return { lit: counted.flat(), clues, given, lettered };
}

export function wholeProof(proof: Proof): Spotlight {
  return { ...cluesOf(proof), targets: [proof.cell], role: proof.isMine ? 'mine' : 'safe' };
}

const letterAt = (index: number): string => String.fromCharCode('A'.charCodeAt(0) + index);

function drawClue(sheet: Sheet, letter: string): void {
  const { accent, 'on-accent': ink } = sheet.palette;
  ring(sheet, accent);
  if (!letter) return;
  const x = sheet.shape === 'square' ? 22 : 36;
  fillPath(sheet, circle(x, 23, 21), accent);
  write(sheet, letter, ink, 36, x, 23);
}

function drawTarget(sheet: Sheet, role: Role, value: number): void {
  const { good, bad, warning, 'on-accent': ink } = sheet.palette;
  const colour = { safe: good, mine: bad, guess: warning, conflict: bad }[role];
  ring(sheet, colour);
  // A flag, a number or an explosion is what the player must see.
  if (value !== Cell.closed && value !== Cell.question) return;
  tint(sheet, colour);
  if (role === 'safe') tick(sheet, ink);
  if (role === 'mine') smallMine(sheet, ink);
  if (role === 'guess') write(sheet, '?', ink, 64);
}

function drawChosen(sheet: Sheet, value: number): void {
  ring(sheet, sheet.palette['tile-ink']);
  if (value === Cell.closed)
    fillPath(sheet, 'M36 24V70L47 60L55 77L63 73L55 57L70 56z', sheet.palette['tile-ink']);
}

function dim(sheet: Sheet): void {
  sheet.pen.globalAlpha = 0.62;
  fillPath(sheet, outline(sheet, 0), sheet.palette.board);
  sheet.pen.globalAlpha = 1;
}

/** `under` shows through wherever the spotlight puts no mark of its own. */
export function spotlightOverlay(spotlight: Spotlight, under: Overlay | null): Overlay {
  const { lettered, chosen, undimmed, role = 'safe' } = spotlight;
  const [lit, given, targets] = [
    new Set(spotlight.lit),
    new Set(spotlight.given),
    new Set(spotlight.targets),
  ];
  const letters = new Map(
    spotlight.clues?.map((cell, index) => [cell, lettered ? letterAt(index) : '']),
  );
  return {
    draw(sheet, cell, value) {
      const letter = letters.get(cell);
      if (targets.has(cell)) drawTarget(sheet, role, value);
      else if (cell === chosen) drawChosen(sheet, value);
      else if (letter !== undefined) drawClue(sheet, letter);
      else if (given.has(cell) && value === Cell.closed)
        smallMine(sheet, sheet.palette['tile-ink']);
      else {
        under?.draw(sheet, cell, value);
        if (!undimmed && !lit.has(cell) && !given.has(cell)) dim(sheet);
      }
    },
    describe(cell, value) {
      const { roles } = words();
      if (targets.has(cell)) return roles[role];
      if (cell === chosen) return roles.chosen;
      if (letters.has(cell)) return `${roles.clue} ${letters.get(cell)}`.trim();
      return given.has(cell) ? roles.mine : (under?.describe(cell, value) ?? '');
    },
  };
}
