/** Makes the committed PNG files again: the app's icons and the README's screenshot. */
import { readFileSync } from 'node:fs';
import { type Browser, chromium } from '@playwright/test';
import { chromiumOptions, dealFor, startServer } from './browser/launch';

const GAME = 'size=expert&seed=7';

async function drawIcon(browser: Browser, size: number): Promise<void> {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  // Home screens cut their own corners.
  const svg = readFileSync('web/public/icon.svg', 'utf8').replace(/ rx="\d+"/, '');
  await page.setContent(`<body style="margin: 0; overflow: hidden">${svg}`);
  await page.screenshot({ path: `web/public/icon-${size}.png` });
}

async function drawScreenshot(browser: Browser, url: string): Promise<void> {
  const page = await browser.newPage({ viewport: { width: 1200, height: 720 } });
  const { first, mine_cells, width, height } = dealFor(GAME);
  const mines = new Set(mine_cells.map(String));
  await page.goto(`${url}?${GAME}`);
  await page.click(`[data-x="${first[0]}"][data-y="${first[1]}"]`);
  for (let cell = 0; cell < width * height; cell++) {
    const [x, y] = [cell % width, Math.floor(cell / width)];
    if (Math.hypot((x - 11) / 12, (y - 7) / 8) > 1) continue;
    const closed = await page.$(`[data-x="${x}"][data-y="${y}"][data-state=closed]`);
    await closed?.click({ button: mines.has(`${x},${y}`) ? 'right' : 'left' });
  }
  await page.waitForTimeout(500);
  await page.screenshot({ path: 'docs/screenshot.png' });
}

const [server, browser] = await Promise.all([startServer(), chromium.launch(chromiumOptions())]);
await drawIcon(browser, 192);
await drawIcon(browser, 512);
await drawScreenshot(browser, server.url);
await Promise.all([browser.close(), server.stop()]);
