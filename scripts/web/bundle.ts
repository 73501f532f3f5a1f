/** Compiles the TypeScript and CSS with esbuild. */
import { basename, join, relative, resolve } from 'node:path';
import { type BuildOptions, buildSync } from 'esbuild';
import { HASHED_FOLDER, type Site } from './site';

/** The oldest browsers that web/src/check-browser.ts lets through. */
const BROWSERS = ['chrome98', 'firefox98', 'safari15.4'];

/** Adds what esbuild makes to the site, and returns the new paths. */
function compile(site: Site, options: BuildOptions): string[] {
  const root = resolve('site');
  const { outputFiles = [] } = buildSync({
    bundle: true,
    minify: true,
    charset: 'utf8',
    target: BROWSERS,
    logLevel: 'warning',
    outdir: join(root, HASHED_FOLDER),
    entryNames: '[name]-[hash]',
    ...options,
    write: false,
  });
  return outputFiles.map(({ path, contents }) => {
    site.set(relative(root, path), contents);
    return relative(root, path);
  });
}

export function bundlePage(site: Site, buildDir: string): string[] {
  const wasm = { alias: { wasm: join(buildDir, 'wasm') }, loader: { '.wasm': 'file' } } as const;
  const solver = compile(site, { entryPoints: ['web/workers/solver-worker.ts'], ...wasm });
  const worker = solver.find((path) => path.endsWith('.js')) ?? '';
  const game = compile(site, {
    entryPoints: ['web/src/main.tsx'],
    format: 'esm',
    splitting: true,
    define: { SOLVER_WORKER: JSON.stringify(basename(worker)) },
    ...wasm,
  });
  const check = compile(site, { entryPoints: ['web/src/check-browser.ts'], target: 'es5' });
  return [...game, ...check];
}

/** It must keep its name, and lie at the root in order to control the whole site. */
export function bundleServiceWorker(site: Site, buildId: string, files: string[]): void {
  compile(site, {
    entryPoints: ['web/workers/service-worker.ts'],
    entryNames: '../sw',
    define: { BUILD_ID: JSON.stringify(buildId), FILES: JSON.stringify(files) },
  });
}
