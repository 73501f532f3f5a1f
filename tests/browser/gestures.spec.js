/** One gesture has one effect, and a touch is judged by the times of its own events. */
import { ANIMATED, BEGINNER, expect, PHONE, test, useSettings } from './support';
import { shifted, touchScreen } from './touch-screen';

test.use(ANIMATED);

const MINE = [4, 1];
const SAFE = [4, 0];

async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Returns a function that lists the buttons clicked since this call. */
async function watchButtons(page) {
  await page.evaluate(() => {
    window.clicked = [];
    const note = ({ target }) => window.clicked.push(target.closest('button')?.outerHTML);
    document.addEventListener('click', note, { capture: true });
  });
  return () => page.evaluate(() => window.clicked.filter(Boolean));
}

async function holdKey(page, key) {
  for (let count = 0; count < 4; count++) {
    await page.keyboard.down(key);
    await page.evaluate(() => new Promise(requestAnimationFrame));
  }
  await page.keyboard.up(key);
}

test.describe('by touch', () => {
  test.use({ ...PHONE, viewport: { width: 390, height: 664 } });

  async function begin(player, query = BEGINNER) {
    await player.open(query);
    const screen = await touchScreen(player.page);
    await screen.press(await player.centre(player.deal.first));
    await player.expectStatus('playing');
    return screen;
  }

  test('a tap on a hinted cell presses nothing that moves under it', async ({ player, page }) => {
    const screen = await begin(player);
    const ticked = page.locator('[role=gridcell][aria-label$="safe"]');
    for (let row; row !== '0'; ) {
      await page.keyboard.press('h');
      await expect(page.locator('.step-card')).toContainText('There is a safe move');
      for (let step = 0; step < 3; step++) await page.keyboard.press('h');
      row = await ticked.getAttribute('data-y');
      const [clicked, before] = [await watchButtons(page), await player.openCount()];
      await screen.press(await centreOf(ticked));
      await expect(page.locator('.step-card')).toHaveCount(0);
      expect(await player.openCount()).toBeGreaterThan(before);
      expect(await clicked()).toEqual([]);
    }
    await player.expectStatus('playing');
  });

  for (const name of ['tap', 'double tap']) {
    test(`a ${name} on a mine presses no button of the result card`, async ({ player, page }) => {
      const screen = await begin(player, 'size=9x14x30&seed=7');
      await screen.press(await player.centre(player.deal.mine_cells[0]));
      const button = await centreOf(player.button('Play again'));
      await page.keyboard.press('u');
      await player.expectStatus('playing');
      const lowest = player.deal.mine_cells.filter(([, y]) => y > 9);
      const points = await Promise.all(lowest.map((cell) => player.centre(cell)));
      const gap = ({ x, y }) => Math.hypot(x - button.x, y - button.y);
      const [at] = points.sort((a, b) => gap(a) - gap(b));
      const clicked = await watchButtons(page);
      await screen.press(at);
      await player.result.waitFor();
      const isOnButton = ({ x, y }) => document.elementFromPoint(x, y).closest('button') !== null;
      expect(await page.evaluate(isOnButton, at)).toBe(true);
      if (name === 'double tap') await screen.press(at, { afterMs: 120 });
      await player.expectStatus('lost');
      expect(await clicked()).toEqual([]);
    });
  }

  test('a double tap on the pause cover only resumes, and a later tap digs', async ({ player }) => {
    const screen = await begin(player);
    await player.page.keyboard.press('p');
    const at = await player.centre(MINE);
    await screen.press(at);
    await screen.press(shifted(at, 5, 5), { afterMs: 120 });
    await player.expectStatus('playing');
    await screen.press(at);
    await player.expectStatus('lost');
  });

  test('quick taps on either side of a border both count', async ({ player }) => {
    const screen = await begin(player);
    const [left, right] = [await player.centre([3, 0]), await player.centre(SAFE)];
    const border = { x: (left.x + right.x) / 2, y: left.y };
    await screen.press(shifted(border, 4, 0));
    await screen.press(shifted(border, -4, 0), { afterMs: 40 });
    await player.expectCell(SAFE, '1');
    await player.expectCell([3, 0], '1');
  });

  test('on a slow CPU with the odds on, a hold just after a move flags', async ({ player }) => {
    const screen = await begin(player);
    await player.page.keyboard.press('o');
    await expect(player.cell(MINE)).toHaveAccessibleName(/certain mine$/);
    const [safe, mine] = [await player.centre(SAFE), await player.centre(MINE)];
    await screen.slowCpu(6);
    await Promise.all([screen.press(safe), screen.press(mine, { afterMs: 50, forMs: 480 })]);
    await player.expectCell(SAFE, '1');
    await player.expectCell(MINE, 'flag');
  });

  for (const questionMarks of [false, true]) {
    test(`a tap whose end comes after the hold's timer digs, question marks ${questionMarks}`, async ({
      player,
      page,
    }) => {
      await useSettings(page, { questionMarks });
      const screen = await begin(player);
      screen.wait(1000);
      await screen.down(await player.centre(SAFE));
      await player.expectCell(SAFE, 'flag');
      screen.wait(80);
      await screen.up();
      await player.expectCell(SAFE, '1');
      await expect(player.minesLeft).toHaveText('10');
    });
  }

  async function slide(screen, at, [dx, dy], forMs) {
    screen.wait(1000);
    const sent = [screen.down(at)];
    screen.wait(30);
    sent.push(screen.move(shifted(at, dx, dy)));
    screen.wait(forMs);
    await Promise.all([...sent, screen.up()]);
  }

  test('a tap may slide where the board cannot pan, but not far or long', async ({ player }) => {
    const screen = await begin(player);
    await slide(screen, await player.centre(MINE), [0, 60], 50);
    await slide(screen, await player.centre(MINE), [0, 8], 500);
    await slide(screen, await player.centre(SAFE), [0, 8], 50);
    await player.expectCell(SAFE, '1');
    await player.expectCell(MINE, 'closed');
  });

  test('a slide where the board can pan opens nothing', async ({ player, page }) => {
    await player.open('size=60x60x600');
    await slide(await touchScreen(page), await player.centre([5, 5]), [0, -8], 50);
    await expect(page.locator('.frame')).toHaveAttribute('data-more', /top/);
    await player.expectStatus('idle');
  });

  test('a swipe that starts at once where the last one did pans too', async ({ player, page }) => {
    await player.open('size=60x60x600');
    const [screen, at] = [await touchScreen(page), await player.centre([5, 9])];
    for (const scrolled of [100, 200]) {
      screen.wait(100);
      await Promise.all([screen.down(at), screen.move(shifted(at, 0, -100)), screen.up()]);
      await expect
        .poll(() => page.locator('.scroller').evaluate(({ scrollTop }) => scrollTop))
        .toBeCloseTo(scrolled, -1);
    }
  });
});

test.describe('by mouse', () => {
  test('a double click on the pause cover only resumes', async ({ player }) => {
    await player.begin();
    await player.button('Pause').click();
    await player.click(MINE, { clickCount: 2 });
    await player.expectStatus('playing');
    await player.click(MINE);
    await player.expectStatus('lost');
  });

  test('a double click beside the settings only closes it', async ({ player, page }) => {
    await player.begin();
    await player.openSettings();
    await expect(page.getByRole('dialog')).toBeVisible();
    await player.click([1, 1], { clickCount: 2 });
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await player.expectStatus('playing');
  });

  test('a double click on a button that stays counts twice', async ({ player }) => {
    await player.begin();
    await player.click(SAFE);
    await player.click([0, 0]);
    await player.button('Undo').dblclick();
    await player.expectCell(SAFE, 'closed');
  });

  test('a board that moves under a held button opens the pressed cell', async ({
    player,
    page,
  }) => {
    await player.begin();
    await player.point([0, 0]);
    await page.mouse.down();
    for (let step = 0; step < 3; step++) await page.keyboard.press('-');
    await page.mouse.up();
    await player.expectCell([0, 0], '1');
  });
});

test('a pen only resumes on a double tap of the pause cover, and flags on a hold', async ({
  player,
  page,
}) => {
  await player.begin();
  await page.keyboard.press('p');
  const [session, at] = [await page.context().newCDPSession(page), await player.centre(MINE)];
  const startMs = Date.now();
  const send = (type, ms) =>
    session.send('Input.dispatchMouseEvent', {
      ...at,
      type,
      pointerType: 'pen',
      button: 'left',
      clickCount: 1,
      timestamp: (startMs + ms) / 1000,
    });
  for (const [downMs, upMs] of [
    [0, 50],
    [150, 200],
    [1000, 1450],
  ]) {
    await Promise.all([send('mousePressed', downMs), send('mouseReleased', upMs)]);
  }
  await player.expectCell(MINE, 'flag');
});

test.describe('a held key', () => {
  test('undoes one move', async ({ player, page }) => {
    await player.begin();
    await player.click(SAFE);
    await player.click([0, 0]);
    await holdKey(page, 'u');
    await player.expectCell([0, 0], 'closed');
    await player.expectCell(SAFE, '1');
  });

  test('presses one button', async ({ player, page }) => {
    await player.begin();
    await player.button('Settings').focus();
    await holdKey(page, 'Enter');
    await expect(page.getByRole('dialog')).toBeVisible();
    await player.expectStatus('paused');
  });

  test('presses no button that takes the focus', async ({ player, page }) => {
    await player.begin();
    const clicked = await watchButtons(page);
    await page.keyboard.down('Space');
    await player.button('New game').focus();
    await holdKey(page, 'Space');
    expect(await clicked()).toEqual([]);
  });

  test('switches once on any screen, but goes on stepping', async ({ player, page }) => {
    await player.begin();
    for (const cell of [SAFE, [0, 0], MINE]) await player.click(cell);
    await player.watchReplay();
    await page.getByRole('slider').press('End');
    await holdKey(page, ',');
    await player.expectCell(SAFE, 'closed');
    await holdKey(page, 'o');
    await expect(page.getByText('Chance of a mine')).toBeVisible();
  });
});

test('an armed probe lets a click resume, and stays armed', async ({ player }) => {
  await player.begin('size=9x9x20&seed=1&items');
  const [mine] = player.deal.mine_cells;
  await player.button('Probe: 1').click();
  await player.button('Pause').click();
  await player.click(mine);
  await player.expectStatus('playing');
  await player.expectCell(mine, 'closed');
  await player.click(mine);
  await player.expectCell(mine, 'mine');
});

test('a dialog stops the clock after another has failed to load', async ({ player, page }) => {
  await page.route('**/help-dialog-*', (route) => route.abort());
  await player.begin();
  await player.button('How to play').click();
  await expect(page.getByRole('alert')).toBeVisible();
  await player.openSettings();
  await player.expectStatus('paused');
  await page.keyboard.press('Escape');
  await player.expectStatus('playing');
});

test('a dialog stops the clock of a board that is dealt behind it', async ({ player, page }) => {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route('**/solver-layouts-*', (route) => released.then(() => route.continue()));
  await player.open('size=beginner&no-guess&seed=3');
  await player.click([4, 4]);
  await player.openSettings();
  release();
  await player.expectStatus('paused');
  await page.keyboard.press('Escape');
  await player.expectStatus('playing');
});
