import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { ROOT } from './support.mjs';

const PAGES = readdirSync(join(ROOT, 'docs'))
  .filter((name) => name.endsWith('.md'))
  .map((name) => `docs/${name}`);

const proseOf = (path) => readFileSync(join(ROOT, path), 'utf8').replace(/```.*?```/gs, '');
const linksOf = (path) =>
  [...proseOf(path).matchAll(/\]\((?!https?:)(.+?)\)/g)].map(([, to]) => to);
const anchorsOf = (path) =>
  [...proseOf(path).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

test('every link in the manual leads to a file and a heading that exist', () => {
  for (const page of ['README.md', ...PAGES]) {
    for (const link of linksOf(page)) {
      const [file, anchor] = link.split('#');
      const target = file ? join(dirname(page), file) : page;
      assert.ok(existsSync(join(ROOT, target)), `${page}: ${link}`);
      if (anchor) assert.ok(anchorsOf(target).includes(anchor), `${page}: ${link}`);
    }
  }
});

test('the README lists every page', () => {
  const listed = linksOf('README.md');
  for (const page of PAGES) assert.ok(listed.includes(page), page);
});
