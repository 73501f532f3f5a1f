/** Real mouse events. tests/page/mouse.test.mjs has every order of the buttons. */
import { ANIMATED, BEGINNER, expect, test, useSettings } from './support';

test.use(ANIMATED);

// On the BEGINNER board, the 1 at (5, 1) has its mine at (4, 1), and chording it opens (4, 0).
const NUMBER = [5, 1];
const MINE = [4, 1];
const SAFE = [4, 0];

test('wins the board that demine generate deals', async ({ player }) => {
  await player.begin();
  await player.clear();
  await player.expectStatus('won');
  for (const mine of player.deal.mine_cells) await player.expectCell(mine, 'flag');
  await expect(player.minesLeft).toHaveText('0');
  await expect(player.button('New game')).toHaveAttribute('data-mood', 'won');
});

test('a loss shows the exploded mine, the others and wrong flags', async ({ player }) => {
  await player.begin();
  await player.flag([0, 0]);
  await player.flag([1, 1]);
  await player.click(MINE);
  await player.expectStatus('lost');
  expect(await player.states()).toMatchObject({
    '4,1': 'exploded',
    '0,0': 'wrong-flag',
    '1,1': 'flag',
    '2,2': 'mine',
  });
  await expect(player.button('New game')).toHaveAttribute('data-mood', 'lost');
});

test('the pressed look follows the pointer, and the release opens', async ({ player, page }) => {
  await player.begin();
  const raised = await player.pixel([0, 0]);
  await player.point(MINE);
  await page.mouse.down();
  const pressed = await player.pixel(MINE);
  expect(pressed).not.toBe(raised);
  await expect(player.button('New game')).toHaveAttribute('data-mood', 'anxious');
  await expect(page.locator('.face g:visible')).toHaveCount(1);

  await player.point([0, 0]);
  expect([await player.pixel(MINE), await player.pixel([0, 0])]).toEqual([raised, pressed]);
  await page.mouse.up();
  await player.expectCell([0, 0], '1');
  await player.expectCell(MINE, 'closed');
});

test('a flag goes down on the press, and a 1.5 click chords', async ({ player, page }) => {
  await player.begin();
  await player.point(MINE);
  await page.mouse.down({ button: 'right' });
  await player.expectCell(MINE, 'flag');
  await player.point(NUMBER);
  await page.mouse.down();
  await page.mouse.up();
  await player.expectCell(SAFE, '1');
});

test('two buttons chord once', async ({ player, page }) => {
  await useSettings(page, { clickChords: false });
  await player.begin();
  await player.flag(MINE);
  await player.point(NUMBER);
  for (const button of ['left', 'right']) await page.mouse.down({ button });
  await player.expectCell(SAFE, 'closed');
  await page.mouse.up({ button: 'right' });
  await player.expectCell(SAFE, '1');

  await player.point([2, 2]);
  await page.mouse.up({ button: 'left' });
  await player.expectCell([2, 2], 'closed');
  await player.expectStatus('playing');
});

test('one click on a number chords, by default', async ({ player }) => {
  await player.begin();
  await player.flag(MINE);
  await player.click(NUMBER);
  await player.expectCell(SAFE, '1');
});

for (const [name, options] of Object.entries({
  'a middle click': { button: 'middle' },
  'a double click': { clickCount: 2 },
})) {
  test(`${name} chords when one click does not`, async ({ player, page }) => {
    await useSettings(page, { clickChords: false });
    await player.begin();
    await player.flag(MINE);
    await player.click(NUMBER);
    await player.click([8, 0]);
    await player.expectCell(SAFE, 'closed');
    await player.click(NUMBER, options);
    await player.expectCell(SAFE, '1');
  });
}

test('a double click is timed by its events, however late they are handled', async ({
  player,
  page,
}) => {
  await useSettings(page, { clickChords: false });
  await player.begin();
  await player.flag(MINE);
  const [session, at] = [await page.context().newCDPSession(page), await player.centre(NUMBER)];
  const clickAt = async (timeMs) => {
    for (const type of ['mousePressed', 'mouseReleased']) {
      const event = { type, ...at, button: 'left', clickCount: 1, timestamp: timeMs / 1000 };
      await session.send('Input.dispatchMouseEvent', event);
    }
  };
  const startMs = Date.now();
  await clickAt(startMs);
  await page.waitForTimeout(700);
  await clickAt(startMs + 200);
  await player.expectCell(SAFE, '1');
});

test('an unsatisfied chord previews its neighbours and does nothing', async ({ player, page }) => {
  await player.begin();
  const [before, raised] = [await player.states(), await player.pixel(SAFE)];
  await player.point(NUMBER);
  await page.mouse.down({ button: 'middle' });
  expect(await player.pixel(SAFE)).not.toBe(raised);
  await page.mouse.up({ button: 'middle' });
  await expect.poll(() => player.pixel(SAFE)).toBe(raised);
  expect(await player.states()).toEqual(before);
});

test('a release outside the board opens nothing, and leaves no button stuck', async ({
  player,
  page,
}) => {
  await player.begin();
  await player.point(MINE);
  await page.mouse.down();
  await page.mouse.move(2, 400);
  await page.mouse.up();
  await player.flag(MINE);
  await player.expectCell(MINE, 'flag');
});

test('Ctrl+click flags once and never opens', async ({ player, page }) => {
  await player.begin();
  await player.point(MINE);
  await page.keyboard.down('Control');
  await page.mouse.down();
  await player.cell(MINE).dispatchEvent('contextmenu');
  await page.keyboard.up('Control');
  await page.mouse.up();
  await player.expectCell(MINE, 'flag');
  await player.expectStatus('playing');
});

test('no click is dropped, however fast they come', async ({ player, page }) => {
  await useSettings(page, { questionMarks: true });
  await player.open(BEGINNER);
  await player.click([0, 0], { button: 'right', clickCount: 32 });
  await player.expectCell([0, 0], 'question');
});

test('flags may come before the first click, and the counter goes negative', async ({ player }) => {
  await player.open('size=3x3x1');
  await player.flag([0, 0]);
  await player.flag([1, 0]);
  await expect(player.minesLeft).toHaveText('-1');
  await player.expectStatus('idle');
});
