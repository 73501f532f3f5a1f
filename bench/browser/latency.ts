/** From an input event's timestamp to the end of the main thread's work on the next frame. */
import type { Page } from '@playwright/test';
import { dealFor, type Point } from '../../scripts/browser/launch';
import {
  type Bench,
  cellSelector,
  newPage,
  openGame,
  quantile,
  report,
  reportTimes,
} from './harness';

declare global {
  interface Window {
    painted: Promise<number>;
  }
}

/** Ten clicks a second, as the fastest players make. */
const PACE_MS = 100;
/** With twenty opening clicks, the 95th percentile would simply be the worst. */
const OPENINGS = 100;
const LONGER_GAMES = 20;

async function timeEvent(page: Page, type: string, send: () => Promise<void>): Promise<number> {
  await page.evaluate((name) => {
    window.painted = new Promise((resolve) => {
      const onEvent = ({ timeStamp }: Event): void => {
        // A message posted from a frame's callback arrives after that frame's style, layout and paint.
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve(performance.now() - timeStamp);
        requestAnimationFrame(() => port2.postMessage(null));
      };
      addEventListener(name, onEvent, { once: true, capture: true });
    });
  }, type);
  await send();
  return page.evaluate(() => window.painted);
}

/** Times the half of a click that acts: a left button's release, or a right button's press. */
async function timeClick(page: Page, selector: string, button: 'left' | 'right'): Promise<number> {
  await page.hover(selector);
  await page.waitForTimeout(PACE_MS / 2);
  const pressMs = await timeEvent(page, 'mousedown', () => page.mouse.down({ button }));
  await page.waitForTimeout(PACE_MS / 2);
  const releaseMs = await timeEvent(page, 'mouseup', () => page.mouse.up({ button }));
  return button === 'left' ? releaseMs : pressMs;
}

async function emptyPage(page: Page): Promise<number[]> {
  const html = '<body style="height: 90vh" onmouseup="this.textContent = Math.random()">';
  await page.goto(`data:text/html,${encodeURIComponent(html)}`);
  const samples: number[] = [];
  for (let click = 0; click < 60; click++) samples.push(await timeClick(page, 'body', 'left'));
  return samples;
}

/** The opening click, then `moves` more on the closed cells nearest to it. */
async function playGame(
  page: Page,
  bench: Bench,
  query: string,
  first: Point,
  moves: number,
): Promise<number[]> {
  const mines = new Set(dealFor(query, `--first=${first}`).mine_cells.map(String));
  await openGame(page, bench, query);
  await page.waitForTimeout(300);
  const samples = [await timeClick(page, cellSelector(first), 'left')];
  for (let move = 0; move < moves; move++) {
    const next = await page.$$eval(
      '[data-state=closed]',
      (cells: HTMLElement[], [fromX, fromY]) =>
        cells
          .map(({ dataset }): Point => [Number(dataset.x), Number(dataset.y)])
          .sort(
            (a, b) =>
              Math.hypot(a[0] - fromX, a[1] - fromY) - Math.hypot(b[0] - fromX, b[1] - fromY),
          )[0],
      first,
    );
    if (next)
      samples.push(
        await timeClick(page, cellSelector(next), mines.has(`${next}`) ? 'right' : 'left'),
      );
  }
  return samples;
}

/** The gaps between frames while the wheel turns. */
async function scrollFrames(page: Page): Promise<number[]> {
  const gaps = page.evaluate(async () => {
    const times: number[] = [];
    while (times.length <= 120) times.push(await new Promise(requestAnimationFrame));
    return times.slice(1).map((time, index) => time - (times[index] ?? time));
  });
  for (let turn = 0; turn < 60; turn++) await page.mouse.wheel(40, 60);
  return gaps;
}

export async function benchLatency(bench: Bench): Promise<void> {
  const page = await newPage(bench);
  const empty = await emptyPage(page);
  reportTimes('Input to frame, an empty page', empty);

  const games: number[][] = [];
  for (let seed = 1; seed <= OPENINGS; seed++) {
    const moves = seed <= LONGER_GAMES ? 10 : 0;
    games.push(await playGame(page, bench, `size=expert&seed=${seed}`, [15, 8], moves));
  }
  const clicks = games.slice(0, LONGER_GAMES).flat();
  reportTimes('Input to frame, Expert', clicks, 'median under 8, p95 under 16');
  const ratio = quantile(clicks, 0.5) / quantile(empty, 0.5);
  report("  its median, beside the empty page's", `${ratio.toFixed(2)} times`, '1.5 times');
  reportTimes(
    '  the opening clicks alone',
    games.flatMap((game) => game.slice(0, 1)),
    'p95 under 12',
  );

  reportTimes(
    'Input to frame, 255x255x10000',
    await playGame(page, bench, 'size=255x255x10000&seed=1', [20, 9], 40),
  );
  reportTimes('  time between frames while scrolling', await scrollFrames(page));
  await page.context().close();
}
