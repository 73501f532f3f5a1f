import { availableParallelism } from 'node:os';
import { defineConfig } from '@playwright/test';
import { headlessShellOptions } from './scripts/browser/launch';

export default defineConfig({
  testDir: 'tests/browser',
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  // A test spends part of its time waiting for frames, so one worker more keeps the cores busy.
  workers: Number(process.env.JOBS ?? availableParallelism()) + 1,
  // Limits only turn a hang into a failure, so they leave room for a slow machine.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: [['list'], ['./tests/browser/skip-reporter.js']],
  use: {
    launchOptions: headlessShellOptions(),
    viewport: { width: 1366, height: 768 },
    locale: 'en-US',
    serviceWorkers: 'block',
    // Drawing animations takes a fifth of a run. The tests of input ask for them with ANIMATED.
    contextOptions: { reducedMotion: 'reduce' },
  },
});
