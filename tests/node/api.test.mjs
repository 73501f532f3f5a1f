/** The C API keeps the promise of docs/compatibility.md. */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { functions, HEADERS, INCLUDE, listApi, structs } from './api-listing.mjs';
import { output, ROOT, scratchFolder } from './support.mjs';

const onLinux = { skip: process.platform !== 'linux' };
const on64Bits = { skip: !['x64', 'arm64'].includes(process.arch) };
const missing = (lines, from) => lines.filter((line) => !from.includes(line));

for (const [language, standard] of [
  ['c', 'c11'],
  ['c++', 'c++11'],
]) {
  test(`each header compiles alone as ${standard}`, () => {
    const flags = ['-fsyntax-only', '-Wall', '-Wextra', '-Wpedantic', '-Werror', '-I', INCLUDE];
    const paths = HEADERS.map((name) => join(INCLUDE, 'demine', name));
    output('clang', [
      '-x',
      language,
      `-std=${standard}`,
      ...flags,
      '-Wno-empty-translation-unit',
      ...paths,
    ]);
  });
}

test('demine.h includes every other header', () => {
  const included = output('cc', ['-MM', '-I', INCLUDE, join(INCLUDE, 'demine/demine.h')]);
  assert.deepEqual(missing(HEADERS, included.match(/\w+\.h\b/g)), []);
});

test('every struct ends in room to grow', () => {
  assert.ok(structs.length > 0);
  for (const { name, fields } of structs) assert.equal(fields.at(-1), 'reserved', name);
});

test('the API is that of tests/fixtures/api.txt', on64Bits, (t) => {
  const promised = readFileSync(join(ROOT, 'tests/fixtures/api.txt'), 'utf8').trimEnd().split('\n');
  const actual = listApi(scratchFolder(t));
  const [broken, added] = [missing(promised, actual), missing(actual, promised)];
  assert.deepEqual(broken, [], `These were promised:\n${broken.join('\n')}`);
  assert.deepEqual(added, [], `Add these to the list:\n${added.join('\n')}`);
});

test('the shared library exports exactly what the headers declare', onLinux, () => {
  const declared = functions.map((declaration) => declaration.match(/(\w+)\(/)[1]);
  const symbols = output('nm', ['-D', '--defined-only', join(ROOT, 'build/libdemine.so')]);
  assert.deepEqual(symbols.match(/\S+$/gm).sort(), declared.sort());
});
