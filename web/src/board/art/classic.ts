/** Bevels and block figures. Pictures are rows of dots, centred on a sheet of 16 by 16. */
import { type Art, BURST, fillBox, fillPath, type Sheet, strokePath } from './art';

const DOTS = 16;

const DIGITS = [
  '',
  '...###.. ..####.. .#####.. ...###.. ...###.. ...###.. ...###.. ...###.. .####### .#######',
  '.######. ######## ##...### .....### ...####. .#####.. ####.... ###..... ######## ########',
  '.######. ######## ##...### .....### ..#####. ..#####. .....### ##...### ######## .######.',
  '....###. ...####. ..#####. .##.###. ##..###. ######## ######## ....###. ....###. ....###.',
  '######## ######## ###..... #######. ######## .....### .....### ##...### ######## .######.',
  '..#####. .######. ###..... ###..... #######. ######## ###..### ###..### ######## .######.',
  '######## ######## .....### ....###. ....###. ...###.. ...###.. ..###... ..###... ..###...',
  '.######. ######## ###..### ###..### .######. .######. ###..### ###..### ######## .######.',
];

const QUESTION = '.####. ###### ##..## ....## ...##. ..##.. ..##.. ...... ..##.. ..##..';
const FLAG =
  '.#++.... .#++++.. .#++++++ .#++++.. .#++.... .#...... .#...... .#...... ####.... #####...';
const MINE = `.....##..... .#..####..#. ..########.. ..#++#####.. .##++######. ############
  ############ .##########. ..########.. ..########.. .#..####..#. .....##.....`;

/** Draws `#` in `ink` and `+` in `accent`, with every edge on a whole device pixel. */
function picture(sheet: Sheet, dots: string, ink: string, accent = ink): void {
  const rows = dots.split(/\s+/);
  const edge = (index: number, length: number): number =>
    Math.round(((index + (DOTS - length) / 2) * sheet.size) / DOTS);
  rows.forEach((row, y) => {
    [...row].forEach((dot, x) => {
      if (dot === '.') return;
      const [left, top] = [edge(x, row.length), edge(y, rows.length)];
      const [right, bottom] = [edge(x + 1, row.length), edge(y + 1, rows.length)];
      fillBox(sheet, dot === '#' ? ink : accent, left, top, right - left, bottom - top);
    });
  });
}

function openGround(sheet: Sheet, colour: string): void {
  const { size, palette } = sheet;
  const line = Math.max(1, Math.floor(size / 20));
  fillBox(sheet, palette['tile-shade'], 0, 0, size, size);
  fillBox(sheet, colour, line, line, size, size);
}

export const classic: Art = {
  closedGround(sheet) {
    const { size, palette } = sheet;
    const bevel = Math.max(2, Math.round(size / 9));
    fillBox(sheet, palette['tile-shade'], 0, 0, size, size);
    fillPath(sheet, 'M0 0H100L0 100z', palette['tile-light']);
    fillBox(sheet, palette.tile, bevel, bevel, size - 2 * bevel, size - 2 * bevel);
  },
  pressedGround: (sheet) => openGround(sheet, sheet.palette['tile-pressed']),
  openGround,
  digit: (sheet, digit) => picture(sheet, DIGITS[digit] ?? '', sheet.palette.digits[digit] ?? ''),
  flag: (sheet) => picture(sheet, FLAG, sheet.palette['tile-ink'], sheet.palette.flag),
  question: (sheet) => picture(sheet, QUESTION, sheet.palette['tile-ink']),
  mine: (sheet, colour) => picture(sheet, MINE, colour, sheet.palette['tile-light']),
  burst: (sheet) => fillPath(sheet, BURST, sheet.palette.shine),
  cross: (sheet) => strokePath(sheet, 'M20 20L80 80M80 20L20 80', sheet.palette.mine, 9),
};
