import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertRefused, DEMINE, output } from './support.mjs';

const ONE_TWO_ONE = '3x2x2\n...\n121\n';

const explain = (input, ...flags) => output(DEMINE, ['solve', '--explain', ...flags], { input });

test('solve --explain --json proves each certain cell, after the mines that it is given', () => {
  const { safe, mines, proofs } = JSON.parse(explain(ONE_TWO_ONE, '--json'));
  assert.deepEqual(
    proofs.map((proof) => proof.cell),
    [...mines, ...safe],
  );
  assert.deepEqual(proofs.at(-1), {
    cell: [1, 0],
    is: 'safe',
    clues: [[0, 1]],
    given: [[0, 0]],
    uses_total: false,
    technique: 'single',
    text: 'The 1 at (0, 1) already touches 1 known mine and needs no more, so (1, 0) is safe.',
    minimal: true,
  });
});

test('cells that share a proof by mine count each list its given mines', () => {
  const { proofs } = JSON.parse(explain('4x1x1\n1...\n', '--json'));
  const summary = proofs.map((proof) => `${proof.cell} ${proof.uses_total} ${proof.given}`);
  assert.deepEqual(summary, ['1,0 false ', '2,0 true 1,0', '3,0 true 1,0']);
});

test('proofs are there only when asked for, and empty when nothing is certain', () => {
  assert.doesNotMatch(output(DEMINE, ['solve', '--json'], { input: ONE_TWO_ONE }), /proofs/);
  assert.deepEqual(JSON.parse(explain('3x1x1\n.1.\n', '--json')).proofs, []);
});

test('people get the technique and the sentence, in their language', () => {
  assert.match(explain(ONE_TWO_ONE), /0,0 +mine +1-2-1 pattern\n +These numbers are part of/);
  assert.match(explain(ONE_TWO_ONE, '--language', 'zh-Hant'), /所以 \(1, 0\) 是安全的。/);
  assertRefused(['solve', '--language', 'fr'], 1, /--language fr: the language must be/);
});
