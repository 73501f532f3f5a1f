import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertRefused, DEMINE, output } from './support.mjs';

const json = (...args) => JSON.parse(output(DEMINE, [...args, '--json']));

function autoplay(flags) {
  const { cpu_seconds, ...result } = json('autoplay', ...flags.split(' '));
  assert.ok(cpu_seconds > 0);
  return result;
}

test('the result does not depend on the number of threads', () => {
  const flags = '--size 16x16x50 --seed 5 --games 120';
  const alone = autoplay(`${flags} --threads 1`);
  assert.ok(alone.wins > 0 && alone.wins < alone.games);
  assert.deepEqual(autoplay(`${flags} --threads 7`), alone);
});

test('a run can be split by seed range', () => {
  const part = (seed, games) => autoplay(`--size 9x9x20 --seed ${seed} --games ${games}`);
  const [whole, first, second] = [part(10, 100), part(10, 30), part(40, 70)];
  assert.equal(first.wins + second.wins, whole.wins);
  assert.equal(first.guesses + second.guesses, whole.guesses);
});

test('no-guess boards are all won, and the interval is still honest', () => {
  const { games, wins, guesses, interval } = autoplay('--size 9x9x15 --no-guess --games 20');
  assert.deepEqual([games, wins, guesses, interval[1]], [20, 20, 0, 1]);
  assert.ok(Math.abs(interval[0] - 0.8389) < 1e-4);
});

test('a game is the board that generate deals', () => {
  // With one safe cell left, the first click shows a 2 or a 3 and one guess ends the game.
  const rules = ['--size', '3x3x7', '--safe-radius', '0'];
  const lucky = [];
  for (let seed = 0; seed < 16; seed++) {
    const { wins, first } = autoplay(`${rules.join(' ')} --seed ${seed} --games 1`);
    const { mine_cells } = json('generate', ...rules, '--seed', `${seed}`, '--first', `${first}`);
    const number = mine_cells.filter(([x, y]) => x <= 1 && y <= 1).length;
    const input = `3x3x7\n${number}..\n...\n...\n`;
    const { move } = JSON.parse(output(DEMINE, ['solve', '--json'], { input }));
    assert.equal(wins, mine_cells.some((cell) => `${cell}` === `${move}`) ? 0 : 1);
    lucky.push(wins);
  }
  assert.ok(lucky.includes(0) && lucky.includes(1));
});

test('people get the rate and its interval', () => {
  const text = output(DEMINE, ['autoplay', '--size', 'beginner', '--no-guess', '--games', '20']);
  assert.match(text, /^Won: +20 of 20, 100\.00% \(95% interval 83\.89% to 100\.00%\)$/m);
});

test('bad flags are refused', () => {
  assertRefused(['autoplay', '--games', '0'], 1, /--games 0: expected a whole number from 1/);
  assertRefused(['autoplay', '--threads', '257'], 1, /--threads 257: .* from 1 to 256/);
  assertRefused(['autoplay', '--effort', 'hard'], 1, /must be quick, normal or deep/);
  assertRefused(['autoplay', '--seed', `${2 ** 53 - 1}`], 1, /past the last seed/);
});

test('the benchmark does the same work every time', () => {
  const [first, second] = [json('bench'), json('bench')];
  assert.match(first.hash, /^[0-9a-f]{16}$/);
  assert.ok(first.steps > 0);
  assert.deepEqual({ ...second, cpu_seconds: 0 }, { ...first, cpu_seconds: 0 });
});
