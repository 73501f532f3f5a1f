/**
 * Usage: build.ts BUILD_DIR
 * Takes the modules in BUILD_DIR/wasm, and writes the static site BUILD_DIR/web and its C table.
 */
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { embed } from './embed';
import type { Site } from './site';

function addPublicFiles(site: Site): void {
  for (const name of readdirSync('web/public').sort()) {
    site.set(name, readFileSync(join('web/public', name)));
  }
}

function write(site: Site, folder: string): void {
  rmSync(folder, { recursive: true, force: true });
  for (const [path, bytes] of site) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), bytes);
  }
}

const buildDir = resolve(process.argv[2] ?? 'build');
const site: Site = new Map();
addPublicFiles(site);
write(site, join(buildDir, 'web'));
writeFileSync(join(buildDir, 'web_table.c'), embed(site));
