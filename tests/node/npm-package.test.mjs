/** The npm package, as a user gets it. */
import assert from 'node:assert/strict';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { inspect } from 'node:util';
import { buildSync } from 'esbuild';
import { installIn } from './npm-project.mjs';
import { drawScreenshot, toPng } from './screenshot.mjs';
import {
  DEMINE,
  jsonLines,
  needsLongRun,
  output,
  ROOT,
  scratchFolder,
  VERSION,
} from './support.mjs';

const project = mkdtempSync(join(tmpdir(), 'demine-'));
after(() => rmSync(project, { recursive: true }));
installIn(project);
const write = (name, text) => writeFileSync(join(project, name), text);
write('user.js', "export * from 'demine';");
const demine = await import(join(project, 'user.js'));
const { EngineError, Game, solve } = demine;

const FIXTURES = join(ROOT, 'tests/fixtures');
const fixture = (name) => readFileSync(join(FIXTURES, name));
const command = (args, input) =>
  jsonLines(output(DEMINE, [...args, '--json'], { cwd: FIXTURES, input }));
const runScript = (source, cwd = project) =>
  output(process.execPath, ['--input-type=module'], { cwd, input: source });

const MANUAL = readFileSync(join(ROOT, 'docs/javascript.md'), 'utf8');
const EXAMPLES = [...MANUAL.matchAll(/```js\n(.*?)```/gs)].map(([, source]) => source);
/** An example's comments say what it prints. */
const printedBy = (example) => example.match(/(?<=; \/\/ ).*\n/g).join('');

const FILES = [
  ...readdirSync(join(FIXTURES, 'replays')).map((name) => `replays/${name}`),
  'variants.demine',
  'turns-link.txt',
  'version-1.history',
];
const WITH_MINES = FILES.filter((name) => !name.endsWith('position.mine'));
const HISTORY = 'synthetic-player.history';
const POSITIONS = '3x2x2\n...\n121\n3x3x3\n1..\n...\n..*\n2x1x1\n1.\n';
const SCREENSHOT = drawScreenshot(['#.....', '......', '111111', '000000', '000111', '0001F1'], 0);
const PIXELS = { ...SCREENSHOT, data: new Uint8ClampedArray(SCREENSHOT.rgba) };
const PNG = toPng(SCREENSHOT);
const ofEach = (files, report) => files.flatMap((file) => report(fixture(file), { file }));

/** Each is the type of a result, how the package gives it, and how the command does. */
const RESULTS = [
  ['Inspection', () => ofEach(FILES, demine.inspectAll), ['inspect', ...FILES]],
  ['Review', () => ofEach(FILES, demine.reviewAll), ['review', ...FILES]],
  ['FewestClicks', () => ofEach(WITH_MINES, demine.clicksAll), ['clicks', ...WITH_MINES]],
  ['Level', () => demine.stats([{ file: HISTORY, bytes: fixture(HISTORY) }]), ['stats', HISTORY]],
  [
    'Solution',
    () => demine.solveAll(POSITIONS, { explain: true, file: '-' }),
    ['solve', '--explain'],
  ],
  [
    'Board',
    () => [
      demine.generate({ size: [9, 9, 10], seed: 1n, no_guess: true, items: true, first: [2, 3] }),
    ],
    'generate --size 9x9x10 --seed 1 --no-guess --items --first 2,3'.split(' '),
  ],
  ['Scan', () => [demine.scan(PIXELS, { file: '-' })], ['scan', '-'], PNG],
  ['Scan', () => [demine.scan(PIXELS, { file: '-', whole: true })], ['scan', '--whole', '-'], PNG],
  ['PictureSolution', () => [solve(PIXELS, { file: '-' })], ['solve'], PNG],
  ['PictureSolution', () => [solve(PIXELS, { file: '-', whole: true })], ['solve', '--whole'], PNG],
].map(([type, give, args, input = POSITIONS]) => ({ type, results: give(), args, input }));

test("the package has the engine's version, and brings no other", () => {
  const folder = join(project, 'node_modules');
  assert.deepEqual(readdirSync(folder).sort(), ['.package-lock.json', 'demine']);
  assert.equal(JSON.parse(readFileSync(join(folder, 'demine/package.json'))).version, VERSION);
});

test('the package has its manual as its README, and no script for npm to warn of', () => {
  const read = (name) => readFileSync(join(project, 'node_modules/demine', name), 'utf8');
  assert.equal(read('README.md'), MANUAL);
  assert.equal(JSON.parse(read('package.json')).scripts, undefined);
});

test("the manual's examples print what they say", () => {
  assert.equal(EXAMPLES.length, 4);
  for (const example of EXAMPLES) assert.equal(runScript(example), printedBy(example));
});

test("results are the command's", () => {
  for (const { results, args, input } of RESULTS) {
    const lines = command(args, input);
    const expected = lines.map((line) => ('count_us' in line ? { ...line, count_us: null } : line));
    assert.deepEqual(results, expected, args[0]);
  }
});

test("a user's strict program compiles, and real results have the declared types", () => {
  const literals = RESULTS.map(
    ({ type, results }, index) =>
      `export const results${index}: demine.${type}[] = ${JSON.stringify(results)};`,
  );
  write(
    'program.ts',
    `import * as demine from 'demine';
    const game = new demine.Game({ size: 'expert', seed: 7, safe_radius: 0 });
    while (['idle', 'playing'].includes(game.status)) game.open(...demine.solve(game).move!);
    export const bbbv: number | null = demine.inspect(game.record()).bbbv;
    // @ts-expect-error
    new demine.Game({ grid: 'round' });
    // @ts-expect-error
    demine.stats([])[0]?.best[0]?.index;
    ${literals.join('\n')}`,
  );
  write(
    'page.ts',
    "import 'demine/element'; document.querySelector('demine-viewer')?.connectedCallback();",
  );
  const strict = ['--noEmit', '--strict', '--exactOptionalPropertyTypes', '--module', 'nodenext'];
  const tsc = (...args) =>
    output(join(ROOT, 'node_modules/.bin/tsc'), [...strict, ...args], { cwd: project });
  tsc(
    '--lib',
    'es2022',
    '--types',
    'node',
    '--typeRoots',
    join(ROOT, 'node_modules/@types'),
    'program.ts',
  );
  tsc('page.ts');
});

test('esbuild bundles it with no option', () => {
  const stdin = { contents: EXAMPLES[0], resolveDir: project };
  const [bundle] = buildSync({ stdin, bundle: true, write: false }).outputFiles;
  assert.equal(runScript(bundle.text, tmpdir()), printedBy(EXAMPLES[0]));
});

test('a game has the board that its seed deals, and goes on from its record', () => {
  const options = { size: '9x9x10', seed: 5 };
  const board = demine.generate({ ...options, first: [4, 4] });
  const [mine] = board.mine_cells;
  const first = new Game(options);
  first.open(4, 4);
  first.flag(...mine);
  const game = Game.read(first.record());
  assert.deepEqual([game.rows, game.mines_left], [first.rows, 9]);
  game.flag(...mine);
  game.open(...mine);
  assert.deepEqual([game.status, game.cells[mine[1] * 9 + mine[0]]], ['lost', 13]);
  assert.deepEqual(demine.inspect(game).mine_cells, demine.inspect(board).mine_cells);
  game.undo();
  assert.equal(game.status, 'playing');
});

test("a game's text and rows are solved as the game is, and it can be printed", () => {
  const game = new Game({ size: 'beginner', seed: 1 });
  game.open(4, 4);
  assert.deepEqual(solve(String(game)), solve(game));
  assert.deepEqual(solve(game.rows, { mines: 10 }), solve(game));
  assert.deepEqual(JSON.parse(JSON.stringify(game)).rows, game.rows);
  assert.match(inspect(game), /^Game size=9x9x10, seed 1, playing\n\.\.101/);
});

const crowdOut = () => Array.from({ length: 10 }, () => new Game({ size: '255x255x9' }));

test('a game that the engine had to put aside plays on the same, with its clock running', (t) => {
  let nowMs = 1000;
  t.mock.method(performance, 'now', () => nowMs);
  t.mock.method(Date, 'now', () => 1.7e12);
  const recordOf = (between) => {
    const game = new Game({ size: '8x8x16', seed: 3, fair: true, items: true, safe_radius: 0 });
    for (let moves = 0; moves < 6; moves++) {
      between();
      nowMs += 250;
      game.open(...solve(game).move);
    }
    between();
    game.undo();
    return [game.record(), game.time_ms, game.seed];
  };
  assert.deepEqual(
    recordOf(crowdOut),
    recordOf(() => {}),
  );
});

test('names are decoded, warnings are passed on, and a bad file is named', () => {
  const avf = fixture('replays/game.avf');
  const [{ player }] = command(['inspect', '--encoding', 'Big5', 'replays/game.avf']);
  assert.equal(demine.inspect(avf, { encoding: 'Big5' }).player, player);
  const warnings = [];
  solve('3x2x2\n...\n121\n111\n', { on_warning: (message) => warnings.push(message) });
  assert.match(warnings.join(), /ignoring it$/);
  assert.throws(() => demine.stats([avf, 'nonsense']), /file 2: /);
  const advice = [];
  demine.stats([avf, fixture(HISTORY)], { on_warning: (message) => advice.push(message) });
  assert.match(advice.join(), /the option "player" chooses one/);
  assert.throws(() => demine.inspect(fixture(HISTORY)), /several games/);
  assert.throws(() => demine.inspect(avf, { encoding: 'Klingon' }), EngineError);
});

test("bad input throws the engine's message", () => {
  assert.throws(() => new Game({ size: '9x9x81' }), /too many mines/);
  assert.throws(() => new Game({ sead: 1 }), /sead: no such option/);
  assert.throws(() => new Game({ noGuess: true }), /^EngineError: .* the rules are .*no_guess/);
  for (const name of ['replays/game.avf', 'GAMES.EVFS', 'all.demine-history'])
    assert.throws(() => demine.inspect(name), /name of a file; pass its bytes/);
  assert.equal(demine.inspect('4x3:1,1,u108 from example.com').width, 4);
  assert.throws(() => new Game().open(1.5, 1), /^TypeError: x must be a whole number/);
  assert.throws(() => new Game({ size: '9x9x10' }).open(2 ** 32, 0), { code: 'off_board' });
  assert.throws(() => new Game().open('1', 1), /^TypeError: x must be a number, not String/);
  assert.throws(
    () => solve('3x2x1\n...\n131\n'),
    ({ fields }) => fields.conflict.length === 2,
  );
});

function detachedBytes() {
  const bytes = new Uint8Array(8);
  structuredClone(bytes.buffer, { transfer: [bytes.buffer] });
  return [bytes, bytes.buffer];
}

test('no argument does worse than throw, and a game in progress is left whole', () => {
  const values = [
    ...[undefined, null, true, -1, 0.5, 2 ** 32, 2 ** 53, 1e308, Number.NaN, 2n ** 70n],
    ...['', '\0', '\ud800', 'x'.repeat(1e5), Symbol(), () => {}, {}, [], [[1]], [1e99, -1, 0]],
    ...[new Float64Array(3), new DataView(new ArrayBuffer(9)), new SharedArrayBuffer(4)],
    ...[Object.create(Game.prototype), Object.create(null), ...detachedBytes()],
  ];
  const names = 'size seed rules first bbbv pattern lives mines density effort language encoding';
  const bystander = new Game({ seed: 1 });
  bystander.open(5, 5);
  const before = bystander.record();
  const calls = [
    ...Object.values(demine).filter((each) => each !== Game && each !== EngineError),
    (value) => new Game(value),
    (value) => Game.read(value),
    (value) => Game.read(before, value),
    (value) => demine.stats([value]),
    ...['data', 'width'].map((name) => (value) => demine.scan({ ...PIXELS, [name]: value })),
    (value) => Game.prototype.open.call(value, 0, 0),
    ...['open', 'flag', 'chord', 'probe'].map((move) => (value) => new Game()[move](value, 0)),
    ...names
      .split(' ')
      .flatMap((name) => [
        (value) => demine.generate({ [name]: value }),
        (value) => solve('...\n121\n', { [name]: value }),
        (value) => demine.clicks(fixture('replays/board.mbf'), { [name]: value }),
      ]),
  ];
  for (const [call, value] of calls.flatMap((each) => values.map((other) => [each, other]))) {
    try {
      call(value);
    } catch (error) {
      assert.ok(error instanceof EngineError || error instanceof TypeError, error);
    }
  }
  assert.deepEqual(bystander.record(), before);
});

test("a call that overflows the caller's stack moves the games to a new instance", (t) => {
  const game = new Game({ seed: 1 });
  game.open(5, 5);
  const expected = solve(game, { explain: true });
  const atTheLimit = () => {
    try {
      return atTheLimit();
    } catch {
      return solve(game, { explain: true });
    }
  };
  const instances = t.mock.method(WebAssembly, 'Instance').mock;
  assert.deepEqual(atTheLimit(), expected);
  assert.ok(instances.callCount() > 0);
});

/** In MiB, from a fifth of the way to the end. The loop never yields, and frees nothing. */
const memoryGrowthOver = (count, size) =>
  Number(
    runScript(`import { Game } from 'demine';
      const play = (count) => {
        for (let seed = 0; seed < count; seed++) new Game({ size: '${size}', seed }).open(4, 4);
        return process.memoryUsage.rss() / 2 ** 20;
      };
      const early = play(${count / 5});
      console.log(play(${(4 * count) / 5}) - early);`),
  );

test('memory stays flat though no game is freed', () => {
  const growth = memoryGrowthOver(20_000, 'expert');
  assert.ok(growth < 40, `${growth} MiB`);
});

test('memory stays flat over a million games', needsLongRun, () => {
  const growth = memoryGrowthOver(1_000_000, 'beginner');
  assert.ok(growth < 40, `${growth} MiB`);
});

test('the last commit installs from a git URL, and Vite bundles it', needsLongRun, (t) => {
  const cwd = scratchFolder(t);
  installIn(cwd, [`git+file://${ROOT}`, 'vite@6.3.5']);
  for (const example of EXAMPLES) assert.equal(runScript(example, cwd), printedBy(example));

  writeFileSync(join(cwd, 'index.html'), `<script type="module">${EXAMPLES[0]}</script>`);
  output('npx', ['--no', '--', 'vite', 'build'], { cwd });
  const [script] = readdirSync(join(cwd, 'dist/assets'));
  // Vite's own first lines ask the document whether it can preload modules.
  const page =
    'globalThis.document = { createElement: () => ({ relList: { supports: () => true } }) };';
  const printed = runScript(`${page} await import('./dist/assets/${script}');`, cwd);
  assert.equal(printed, printedBy(EXAMPLES[0]));
});
