import puppeteer from 'puppeteer-core';
import { dealFor, findProgram } from '../../scripts/browser/launch';
import { BEGINNER, expect, test } from './support';

// Playwright drives only its own build of Firefox.
test('Firefox plays a game to a win, through a reload', async ({ server }) => {
  const executablePath = findProgram('FIREFOX', ['firefox-esr', 'firefox']);
  const browser = await puppeteer.launch({ browser: 'firefox', executablePath, timeout: 90_000 });
  try {
    const page = await browser.newPage();
    const cell = ([x, y]) => `[data-x="${x}"][data-y="${y}"]`;
    const { first, mine_cells: mines } = dealFor(BEGINNER);
    await page.goto(`${server.url}?${BEGINNER}`);
    await (await page.waitForSelector(cell(first))).click();
    for (const mine of mines) await page.click(cell(mine), { button: 'right' });

    await page.reload();
    await page.waitForSelector('[data-status=paused]');
    await page.keyboard.press('p');
    for (const closed of await page.$$('[data-state=closed]')) await closed.click();
    expect(await page.$eval('[role=grid]', ({ dataset }) => dataset.status)).toBe('won');
  } finally {
    await browser.close();
  }
});
