import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertRefused, DEMINE, jsonLines, output, run } from './support.mjs';

const command = (flags) => ['generate', '--no-guess', ...flags.split(' ')];
const boards = (flags) => jsonLines(output(DEMINE, command(`--json ${flags}`)));

/** Plays a square board one number at a time. */
function singlesClear({ width, height, first, mine_cells }) {
  const mines = new Set(mine_cells.map(([x, y]) => y * width + x));
  const around = (cell) =>
    [-1, 0, 1]
      .flatMap((dy) => [-1, 0, 1].map((dx) => [(cell % width) + dx, Math.floor(cell / width) + dy]))
      .filter(([x, y]) => x >= 0 && y >= 0 && x < width && y < height)
      .map(([x, y]) => y * width + x);
  const open = new Set([first[1] * width + first[0]]);
  const flags = new Set();
  for (let known = 0; known < open.size + flags.size; ) {
    known = open.size + flags.size;
    for (const number of open) {
      const closed = around(number).filter((cell) => !open.has(cell) && !flags.has(cell));
      const lacking = around(number).filter((cell) => mines.has(cell) && !flags.has(cell)).length;
      if (lacking > 0 && lacking < closed.length) continue;
      for (const cell of closed) (lacking ? flags : open).add(cell);
    }
  }
  return open.size + mines.size === width * height;
}

test('Expert boards are uniform and graded, and denser ones say that they are not uniform', () => {
  for (const [size, uniform] of [
    ['30x16x99', true],
    ['30x16x170', false],
  ]) {
    for (const board of boards(`--size ${size} --seed 1 --count 10`)) {
      assert.equal(`${board.width}x${board.height}x${board.mine_cells.length}`, size);
      assert.equal(board.uniform, uniform);
      assert.match(board.grade, /^(single|pair|chain|count)$/);
    }
  }
});

test('an ordinary board has no grade', () => {
  assert.ok(!('grade' in JSON.parse(output(DEMINE, ['generate', '--json']))));
});

test('single numbers clear the boards of that grade, and no others', () => {
  for (const size of ['16x16x40', '16x16x85']) {
    for (const grade of ['single', 'pair', 'chain', 'count']) {
      for (const board of boards(`--size ${size} --grade ${grade} --seed 1 --count 3`)) {
        assert.deepEqual([board.grade, singlesClear(board)], [grade, grade === 'single']);
      }
    }
  }
});

test('board i of a run is the board of seed + i', () => {
  const flags = '--size 16x16x80 --grid hex --wrap --safe-radius 0 --first 0,0';
  assert.deepEqual(boards(`${flags} --seed 5 --count 3`).slice(2), boards(`${flags} --seed 7`));
});

test('the largest board is dealt, with each mine listed once', () => {
  const [{ mine_cells }] = boards('--size 255x255x16000 --seed 1');
  assert.equal(new Set(mine_cells.map(String)).size, 16000);
  assert.deepEqual([Math.min(...mine_cells.flat()), Math.max(...mine_cells.flat())], [0, 254]);
});

test('the heading for people gives the grade', () => {
  const [heading] = output(DEMINE, command('--size beginner --grade pair --seed 1')).split('\n');
  assert.match(heading, /no-guess, grade pair$/);
});

test('too many mines get no board, and a size that works', () => {
  const { status, stdout, stderr } = run(DEMINE, command('--size 10x7x68 --wrap --seed 1'));
  assert.deepEqual([status, stdout], [1, '']);
  const [, size, mines] = stderr.match(/with 68 mines; try fewer: --size (10x7x(\d+))/);
  assert.ok(Number(mines) < 68);
  assert.equal(boards(`--size ${size} --wrap --seed 1 --count 5`).length, 5);
});

test('a refusal names its cause', () => {
  assertRefused(command('--size 3x3x4'), 1, /try a larger board or another first cell/);
  assertRefused(command('--size 5x5x16 --grade pair'), 1, /none of grade pair; try another grade/);
  assertRefused(command('--grade hard'), 1, /any, single, pair, chain or count/);
  assertRefused(['generate', '--grade', 'pair'], 1, /a grade needs no-guess/);
  assertRefused(['generate', '--fair'], 2, /unknown option --fair/);
});
