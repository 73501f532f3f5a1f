import { readFileSync } from 'node:fs';
import { expectAccessible } from './axe';
import { ANIMATED, BEGINNER, expect, fixRandomSeed, PHONE, stopClock, test } from './support';

// With reduced motion, a replay waits to be played.
test.use(ANIMATED);

const GUESS = [0, 0];
const MINE = [4, 1];

/** Opens at 0 s, guesses needlessly at 2 s, flags at 3 s and hits a provable mine at 10 s. */
async function watchOwnGame(player, page) {
  await stopClock(page);
  await player.begin();
  const frames = [await player.states()];
  for (const [waitMs, act] of [
    [2000, () => player.click(GUESS)],
    [1000, () => player.flag([2, 2])],
    [7000, () => player.click(MINE)],
  ]) {
    await page.clock.runFor(waitMs);
    await act();
    frames.push(await player.states());
  }
  await player.link('Replay').click();
  await page.getByRole('heading', { name: 'Lost to a provable mine at 10.0 s' }).waitFor();
  return frames;
}

async function chooseAction(player, name) {
  await player.button('More').click();
  await player.button(name).click();
}

const tab = (page, name) => page.getByRole('tab', { name });
const row = (page, name) => page.getByRole('option', { name });
const currentRow = (page) => page.getByRole('listbox').getByRole('option', { selected: true });
const card = (page) => page.getByRole('region', { name: 'Hint' });
const timeline = (page) => page.getByRole('slider', { name: 'Timeline' });

test('it plays in real time, or at the chosen speed, and stops at the end', async ({
  player,
  page,
}) => {
  const frames = await watchOwnGame(player, page);
  await page.clock.runFor(1900);
  expect(await player.states()).toEqual(frames[0]);
  await page.clock.runFor(200);
  expect(await player.states()).toEqual(frames[1]);
  await expect(page.locator('.trail circle')).toHaveAttribute('cx', /^0\.[45]/);

  await player.button('Pause').click();
  await page.clock.runFor(5000);
  await expect(player.timer).toHaveText('2');
  await page.getByLabel('Speed').selectOption('8');
  await player.button('Play').click();
  await page.clock.runFor(1100);
  expect(await player.states()).toEqual(frames[3]);
  await expect(player.button('Play')).toBeVisible();
});

test('it seeks and steps either way, by keys too', async ({ player, page }) => {
  const frames = await watchOwnGame(player, page);
  await page.keyboard.press('k');
  for (const [act, frame] of [
    [() => timeline(page).fill('10000'), 3],
    [() => timeline(page).fill('2500'), 1],
    [() => page.keyboard.press('ArrowRight'), 2],
    [() => page.keyboard.press(','), 1],
    [() => player.button('Previous move').click(), 0],
    [() => page.keyboard.press('l'), 2],
  ]) {
    await act();
    await expect.poll(() => player.states()).toEqual(frames[frame]);
  }
  await page.keyboard.press('o');
  await expect(player.cell(MINE)).toHaveAccessibleName(/certain mine$/);
});

test('the list, the graph and the board follow each other', async ({ player, page }) => {
  const frames = await watchOwnGame(player, page);
  await expect(page.getByRole('listbox').getByRole('option')).toHaveText([
    /2\.0 s pause: /,
    /Needless guess \d+/,
    /8\.0 s pause: Single number/,
    /Provable mine/,
  ]);
  await row(page, 'Needless guess').click();
  await expect(card(page)).toContainText('Needless guess');
  await expect(timeline(page)).toHaveValue('2000');
  expect(await player.states()).toEqual(frames[0]);
  await expect(player.cell(GUESS)).toHaveAccessibleName(/the cell that was opened$/);
  await page.keyboard.press('ArrowDown');
  await expect(card(page)).toContainText(/Hesitated for 8\.0 s\..*provably safe/);
  await page.locator('.graph-marks i').last().click();
  await expect(currentRow(page)).toContainText('Provable mine');
  await expect(card(page)).toContainText('the numbers already showed');

  await tab(page, 'Moves').click();
  await timeline(page).fill('2500');
  await expect(currentRow(page)).toHaveText('2.0 Open, row 1, column 1 Needless guess');
  await row(page, 'Flag').click();
  await expect.poll(() => player.states()).toEqual(frames[2]);
  await page.clock.resume();
  await expectAccessible(page);

  await player.button('Try again from here').click();
  await player.expectStatus('playing');
  await expect(player.button('New game')).toBeVisible();
  expect(await player.states()).toEqual(frames[2]);
});

test('an address names a moment, with its counters and its position', async ({ player, page }) => {
  const frames = await watchOwnGame(player, page);
  await page.goto(`${page.url()}&t=3000&tab=moves`);
  await expect(currentRow(page)).toContainText('Needless guess');
  expect(await player.states()).toEqual(frames[1]);

  const counters = page.getByRole('region', { name: 'Live counters' }).getByRole('definition');
  await expect(counters).toHaveText(['3.00', '2', /^2\/\d+/, /\d/]);
  await chooseAction(player, 'Choose counters');
  await page.getByRole('dialog').getByRole('button', { name: 'Clicks/s' }).click();
  await player.button('Close').click();
  await expect(counters.nth(2)).toHaveText('0.67');

  await chooseAction(player, 'Copy this position');
  await expect(page.getByLabel('As text')).toHaveValue(/^9x9x10\n1\.{4}1000\n/);
  await player.button('Close').click();
  await page.clock.resume();
  await chooseAction(player, 'Analyse this position');
  await expect(page).toHaveURL(/#position=v1\/9x9x10\/1\.{4}1000\//);
});

test('it marks wasted clicks with their reasons, and plays the shortest way', async ({
  player,
  page,
}) => {
  await watchOwnGame(player, page);
  await tab(page, 'Clicks').click();
  await expect(page.getByText(/Proven: no way takes fewer than \d+ clicks/)).toBeVisible();
  await expect(player.cell([2, 2])).not.toHaveAccessibleName(/wasted/);
  await player.button('To the end').click();
  await expect(player.cell([2, 2])).toHaveAccessibleName(/1 wasted click$/);
  await row(page, 'Unused flag').click();
  await expect(card(page)).toContainText('No chord needed this flag.');

  await player.button('Shortest way').click();
  await page.clock.runFor(10_000);
  await player.expectStatus('won');
  await page.clock.resume();
  await expectAccessible(page);
  await tab(page, 'Moves').click();
  await expect(page.getByRole('listbox').getByRole('option')).toHaveCount(4);
});

test('every figure explains itself, and the splits are set against the best game', async ({
  player,
  page,
}) => {
  await stopClock(page);
  await fixRandomSeed(page, 7);
  await player.open('size=beginner');
  player.query = BEGINNER;
  for (const waitMs of [1000, 1500]) {
    await player.newGame();
    await player.click([4, 4]);
    await page.clock.runFor(waitMs);
    await player.clear();
    await player.result.waitFor();
  }
  await player.link('Replay').click();
  await tab(page, 'Figures').click();
  await expect(page.getByRole('row').last().getByRole('cell')).toHaveText([
    '1.50',
    '1.00',
    '+0.50',
  ]);
  const terms = page.getByRole('term');
  await expect(terms.getByRole('button')).toHaveCount(await terms.count());
  await player.button('STNB').focus();
  await expect(page.getByRole('tooltip')).toContainText('Higher is better');
  await page.clock.resume();
  await expectAccessible(page);
});

test('a game of turns has its names, and the scores at each moment', async ({ player, page }) => {
  await page.goto(`/${readFileSync('tests/fixtures/turns-link.txt', 'utf8').trim()}&t=0&tab=moves`);
  const scores = page.getByRole('list', { name: 'Scores' }).getByRole('listitem');
  await expect(page.getByRole('heading', { level: 2 })).toHaveText(/cy.? won with 2 mines/);
  await row(page, 'cy, row 1, column 4').click();
  await expect(scores).toHaveText(['ann 0', 'bob 0', 'cy 1']);
  await player.button('To the end').click();
  await expect(scores).toHaveText(['ann 0', 'bob 0', 'cy 2']);
});

test('a game in progress cannot be watched', async ({ player, page }) => {
  await player.begin();
  const [{ id }] = await player.stored('games');
  await page.evaluate((key) => location.assign(`#replay=${key}`), id);
  await expect(page.getByRole('alert')).toContainText('not in this browser’s history');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the cells of Expert can be read on a low screen', async ({ player, page }) => {
    await player.open('size=expert&seed=1');
    await player.click([4, 4]);
    await player.newGame();
    await expect.poll(() => player.stored('history')).toHaveLength(1);
    const [{ key }] = await player.stored('history');
    await player.visit(`replay=${key}`);
    await timeline(page).waitFor();
    await page.setViewportSize({ width: 360, height: 560 });
    const corner = player.cell([0, 15]);
    await expect.poll(async () => (await corner.boundingBox())?.width).toBeCloseTo(14, 0);
    await expect(corner).toBeInViewport();
  });

  test('the transport is one row in view, and a tap on the graph seeks', async ({
    player,
    page,
  }) => {
    const frames = await watchOwnGame(player, page);
    await timeline(page).tap();
    await expect.poll(() => player.states()).toEqual(frames[2]);
    for (const [width, height] of [
      [320, 568],
      [844, 390],
      [568, 320],
    ]) {
      await page.setViewportSize({ width, height });
      const controls = await page.locator('.transport > *').all();
      for (const control of [...controls, timeline(page), player.button('More')])
        await expect(control).toBeInViewport({ ratio: 1 });
      const boxes = await Promise.all(controls.map((control) => control.boundingBox()));
      expect(new Set(boxes.map(({ y }) => y)).size).toBe(1);
      expect(Math.min(...boxes.map((box) => box.width))).toBeGreaterThan(28);
    }
  });
});
