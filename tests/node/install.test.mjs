import assert from 'node:assert/strict';
import { readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { get, output, ROOT, scratchFolder, serve, VERSION } from './support.mjs';

/** The programs built here are the manual's own example, so that it cannot go stale. */
const manual = readFileSync(join(ROOT, 'docs/library.md'), 'utf8');
const example = (language) => manual.match(new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, 's'))[1];

/** Installs under DESTDIR and then moves the tree, which nothing in it may notice. */
function install(t) {
  const folder = scratchFolder(t);
  const env = { ...process.env, DESTDIR: folder };
  output('cmake', ['--install', join(ROOT, 'build'), '--prefix', '/staged'], { env });
  const prefix = join(folder, 'moved');
  renameSync(join(folder, 'staged'), prefix);
  const library = output('find', [prefix, '-name', 'libdemine.a']).trim();
  return { prefix, libdir: dirname(library) };
}

function exampleProject(t, cmakeLists = '') {
  const cwd = scratchFolder(t);
  writeFileSync(join(cwd, 'example.c'), example('c'));
  writeFileSync(join(cwd, 'CMakeLists.txt'), cmakeLists);
  return cwd;
}

test('the installed command serves with no file beside it', async (t) => {
  const { url } = await serve(t, [], { program: join(install(t).prefix, 'bin/demine') });
  assert.equal((await get(url, '/presets.json')).status, 200);
});

test('the man page names every command and flag', (t) => {
  const { prefix } = install(t);
  const page = readFileSync(join(prefix, 'share/man/man1/demine.1'), 'utf8').replaceAll('\\-', '-');
  const help = (...words) => output(join(prefix, 'bin/demine'), [...words, '--help']);
  assert.ok(page.includes(`"demine ${VERSION}"`));
  for (const [, command] of help().matchAll(/^ {2}([a-z]+) /gm)) {
    assert.ok(page.includes(`.SS ${command}\n`), `docs/demine.1.in lacks ${command}`);
    for (const flag of help(command).match(/(?<=^ {2})--[a-z-]+/gm)) {
      assert.ok(page.includes(flag), `docs/demine.1.in lacks ${command} ${flag}`);
    }
  }
});

test('a program builds through pkg-config', (t) => {
  const { libdir } = install(t);
  const cwd = exampleProject(t);
  const env = { ...process.env, PKG_CONFIG_PATH: `${libdir}/pkgconfig`, LD_LIBRARY_PATH: libdir };
  assert.equal(output('pkg-config', ['--modversion', 'demine'], { env }), `${VERSION}\n`);
  const flags = output('pkg-config', ['--cflags', '--libs', 'demine'], { env }).trim().split(' ');
  output('cc', ['-std=c11', '-Wall', '-Wextra', '-Werror', 'example.c', ...flags], { cwd });
  assert.equal(output('./a.out', [], { cwd, env }), example('text'));
});

for (const target of ['demine::demine', 'demine::static']) {
  test(`a program builds through find_package and ${target}`, (t) => {
    const cwd = exampleProject(t, example('cmake').replace('demine::demine', target));
    const prefix = `-DCMAKE_PREFIX_PATH=${install(t).prefix}`;
    output('cmake', ['-B', 'build', '-G', 'Ninja', prefix], { cwd });
    output('cmake', ['--build', 'build'], { cwd });
    assert.equal(output('build/example', [], { cwd }), example('text'));
  });
}

const onLinux = { skip: process.platform !== 'linux' };

test('the shared library exports exactly what the headers declare', onLinux, (t) => {
  const { prefix, libdir } = install(t);
  const folder = join(prefix, 'include/demine');
  const headers = readdirSync(folder).map((name) => readFileSync(join(folder, name), 'utf8'));
  const declared = [...headers.join('').matchAll(/^DEMINE_API[^(]*\b(\w+)\(/gm)].map((it) => it[1]);
  const symbols = output('nm', ['-D', '--defined-only', join(libdir, 'libdemine.so')]);
  assert.deepEqual(symbols.match(/\S+$/gm).sort(), declared.sort());
});
