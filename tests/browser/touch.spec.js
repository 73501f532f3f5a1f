/** Real touches. tests/page/touch.test.mjs has the limits of a tap and of a hold. */
import { ANIMATED, BEGINNER, expect, PHONE, stopClock, test, useSettings } from './support';
import { shifted, touchScreen } from './touch-screen';

test.use({ ...PHONE, ...ANIMATED });

const MINE = [4, 1];

async function expectUnder(player, cell, finger) {
  const gap = async () => {
    const { x, y } = await player.centre(cell);
    return Math.hypot(x - finger.x, y - finger.y);
  };
  await expect.poll(gap).toBeLessThan(4);
}

async function beginByTouch(player) {
  await player.open(BEGINNER);
  await player.tap([4, 4]);
  await player.expectStatus('playing');
}

// With the page's clock stopped, a slow machine cannot turn a tap into a hold.
test.beforeEach(({ page }) => stopClock(page));

test('taps win a game', async ({ player }) => {
  await beginByTouch(player);
  await player.clear((cell) => player.tap(cell));
  await player.expectStatus('won');
});

test('a tap loses a game', async ({ player }) => {
  await beginByTouch(player);
  await player.tap(MINE);
  await player.expectStatus('lost');
});

test('one hold gives one flag, shown round the finger, and no click', async ({ player, page }) => {
  await beginByTouch(player);
  const screen = await touchScreen(page);
  await screen.down(await player.centre(MINE));
  await page.clock.runFor(399);
  await player.expectCell(MINE, 'closed');
  await page.clock.runFor(1);
  await player.expectCell(MINE, 'flag');
  await expect(page.locator('.touch-ring .icon')).toBeVisible();

  await player.cell(MINE).dispatchEvent('contextmenu');
  await page.clock.runFor(2000);
  await screen.up();
  await player.expectCell(MINE, 'flag');
  await player.expectStatus('playing');
});

test('the hold time can be changed', async ({ player, page }) => {
  await useSettings(page, { holdMs: 200 });
  await beginByTouch(player);
  await (await touchScreen(page)).down(await player.centre(MINE));
  await page.clock.runFor(200);
  await player.expectCell(MINE, 'flag');
});

test('a second finger cancels a hold', async ({ player, page }) => {
  await beginByTouch(player);
  const screen = await touchScreen(page);
  const [before, at] = [await player.states(), await player.centre(MINE)];
  await screen.down(at);
  await screen.down(at, shifted(at, 0, 90));
  await expect(page.locator('.touch-ring')).not.toHaveAttribute('data-hold');
  await page.clock.runFor(1000);
  await screen.up();
  expect(await player.states()).toEqual(before);
});

test('in flag mode a tap flags, and still chords a number', async ({ player }) => {
  await beginByTouch(player);
  await player.button('Flag').tap();
  await expect(player.button('Flag')).toHaveAttribute('aria-pressed', 'true');
  await player.tap(MINE);
  await player.expectCell(MINE, 'flag');
  await player.tap([5, 1]);
  await player.expectCell([4, 0], '1');
});

test('Expert turns upright, and its coordinates stay the same', async ({ player }) => {
  await player.open('size=expert&seed=7');
  const [origin, farX, farY] = [
    await player.centre([0, 0]),
    await player.centre([29, 0]),
    await player.centre([0, 15]),
  ];
  expect([farX.x, farY.y]).toEqual([origin.x, origin.y]);
  await expect(player.cell([29, 15])).toBeInViewport({ ratio: 0.9 });
  await player.tap(player.deal.first);
  await player.tap(player.deal.mine_cells[0]);
  await player.expectCell(player.deal.mine_cells[0], 'exploded');
});

test('a pinch and a pan keep cells under the fingers', async ({ player, page }) => {
  await player.open('size=expert');
  const screen = await touchScreen(page);
  const [a, b] = [await player.centre([12, 7]), await player.centre([16, 7])];
  const reach = (b.y - a.y) / 2;
  const [wideA, wideB] = [shifted(a, 0, -reach), shifted(b, 0, reach)];
  await screen.down(a, b);
  await screen.move(wideA, wideB);
  await expectUnder(player, [12, 7], wideA);
  await expectUnder(player, [16, 7], wideB);
  await screen.up();

  await screen.down(wideA);
  await screen.move(shifted(wideA, 70, 110));
  await expectUnder(player, [12, 7], shifted(wideA, 70, 110));
  await screen.up();
  await page.clock.runFor(100);
  await expect(page.locator('.frame')).toHaveAttribute('data-more', 'left top right bottom');
  await player.expectStatus('idle');

  const { width } = await player.cell([12, 7]).boundingBox();
  await page.setViewportSize({ width: 390, height: 780 });
  await expect(player.link('Progress')).toBeInViewport({ ratio: 1 });
  expect((await player.cell([12, 7]).boundingBox()).width).toBeCloseTo(width, 1);
});
