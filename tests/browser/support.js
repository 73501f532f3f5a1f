import { test as base, expect } from '@playwright/test';
import { startServer } from '../../scripts/browser/launch';
import { BEGINNER, Player } from './player';

export { BEGINNER, expect, Player };

export const PHONE = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 3,
  hasTouch: true,
  isMobile: true,
};

export const ANIMATED = { contextOptions: { reducedMotion: 'no-preference' } };

export const listItem = (page, text) => page.getByRole('listitem').filter({ hasText: text });

/** Stores settings before the page first loads. */
export function useSettings(page, settings) {
  return page.addInitScript((values) => {
    if (!localStorage.getItem('demine.settings')) {
      localStorage.setItem('demine.settings', JSON.stringify({ version: 1, ...values }));
    }
  }, settings);
}

/** Makes the page's random seeds all `seed`, so that a test knows a board which counts as unseen. */
export function fixRandomSeed(page, seed) {
  return page.addInitScript((value) => {
    const real = crypto.getRandomValues.bind(crypto);
    crypto.getRandomValues = (array) =>
      array instanceof BigUint64Array ? array.fill(BigInt(value)) : real(array);
  }, seed);
}

/** Gives the test the page's clock, stopped. */
export async function stopClock(page) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
}

export const test = base.extend({
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the fixtures from this pattern
    async ({}, use) => {
      const server = await startServer();
      await use(server);
      await server.stop();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ server }, use) => use(server.url),
  player: async ({ page }, use) => {
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('console', (message) => {
      if (message.text().includes('Content Security Policy')) faults.push(message.text());
    });
    await use(new Player(page));
    expect(faults).toEqual([]);
  },
});
