import { expectAccessible } from './axe';
import { expect, PHONE, test } from './support';

const BOARD = 'size=8x6x10&seed=2';

async function openVariants(player) {
  await player.button('Variants').click();
  return player.page.getByRole('dialog', { name: 'Variants' });
}

const middleOf = (a, b, share) => ({ x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share });

for (const variant of [
  'grid=hex',
  'grid=hex&wrap',
  'wrap',
  'grid=knight',
  'grid=cross',
  'pattern=bhil',
  'clustered',
  'safe-radius=3',
]) {
  test(`${variant}: a game is lost, explained, resumed, won and watched`, async ({
    player,
    page,
  }) => {
    await player.begin(`${variant === 'safe-radius=3' ? 'size=12x9x14&seed=2' : BOARD}&${variant}`);
    await player.click(player.deal.mine_cells[0]);
    await expect(player.result).toContainText(/provable mine|guess|Bad luck/);
    await player.button('Try again from here').click();
    await player.reload();
    await player.resume();
    await player.button('Hint').click();
    await expect(page.getByRole('region', { name: 'Hint' })).toContainText(/safe/);
    await player.clear();
    await player.expectStatus('won');

    const states = await player.states();
    await player.watchReplay();
    await page.getByRole('slider').press('End');
    await expect.poll(() => player.states()).toEqual(states);
  });
}

test('a hexagon is hit as one: its point reaches into the next row', async ({ player, page }) => {
  await player.open(`${BOARD}&grid=hex`);
  const [here, right, below] = [
    await player.centre([2, 2]),
    await player.centre([3, 2]),
    await player.centre([2, 3]),
  ];
  const side = right.x - here.x;
  expect(below.x - here.x).toBeCloseTo(side / 2, 0);

  // Both points are at the same height: under the centre, and under the edge between two cells.
  const y = here.y + 0.45 * side;
  await page.mouse.click(here.x, y, { button: 'right' });
  await page.mouse.click(middleOf(here, right, 0.45).x, y, { button: 'right' });
  const flagged = Object.entries(await player.states()).filter(([, state]) => state === 'flag');
  expect(flagged.map(([cell]) => cell)).toEqual(['2,2', '2,3']);
});

test('a wrapped board shows its far edge beside its near one', async ({ player, page }) => {
  await player.open(`${BOARD}&wrap`);
  const beyond = [-0.5, 0.37];
  const plain = await player.pixel([0, 1], beyond);
  const echo = middleOf(await player.centre([0, 1]), await player.centre([1, 1]), -1);
  await page.mouse.click(echo.x, echo.y, { button: 'right' });
  await player.expectCell([7, 1], 'flag');
  expect(await player.pixel([0, 1], beyond)).not.toBe(plain);

  await player.cell([0, 1]).focus();
  await page.keyboard.press('ArrowLeft');
  await expect(player.cell([7, 1])).toBeFocused();
});

test('hover and focus show which cells a number counts', async ({ player, page }) => {
  await player.begin('size=9x9x20&seed=1&grid=knight&safe-radius=0');
  expect(await player.cell([4, 4]).getAttribute('data-state')).toMatch(/[1-8]/);
  const rims = () =>
    Promise.all(
      [
        [6, 5],
        [5, 5],
      ].map((cell) => player.pixel(cell, [0.09, 0.5])),
    );
  const [counted, beside] = await rims();
  await page.mouse.move(2, 300);
  expect(await rims()).toEqual([beside, beside]);
  expect(counted).not.toBe(beside);

  await page.keyboard.press('ArrowUp');
  await page.keyboard.press('ArrowDown');
  expect(await rims()).toEqual([counted, beside]);
});

test('a pattern is drawn in pairs, and holds for every level', async ({ player, page }) => {
  await player.open();
  const dialog = await openVariants(player);
  await dialog.getByRole('button', { name: 'Your own' }).click();
  await expect(dialog.getByRole('status')).toContainText('at least one pair');
  await player.button('2 right, 1 down').click();
  await expect(player.button('2 left, 1 up')).toHaveAttribute('aria-pressed', 'true');
  await expectAccessible(page);
  await player.button('Start').press('Enter');
  await expect(page.locator('[role=gridcell]:focus')).toHaveCount(1);

  await player.chooseFeaturedLevel('Expert');
  await player.cell([5, 5]).press('a');
  await expect(player.spoken).toHaveText('closed, row 5, column 4; closed, row 7, column 8');
  await player.button('How to play').click();
  await expect(page.getByRole('img', { name: '2 left, 1 up; 2 right, 1 down' })).toBeVisible();
});

test('wrapped hexagons are offered the nearest size, and have an edge', async ({
  player,
  page,
}) => {
  await player.open();
  const dialog = await openVariants(player);
  await dialog.getByRole('button', { name: 'Hexagons' }).click();
  await dialog.getByLabel('Wrapped edges').check();
  await expect(dialog.getByRole('status')).toContainText('needs an even height');
  await player.button('Use 9×10').click();
  await expect(player.grid).toHaveAttribute('aria-rowcount', '10');
  await player.chooseFeaturedLevel('Beginner');
  await player.button('Use 9×10').click();
  await expect(player.caption).toHaveText('9×10 · 10 mines · hexagons · wrapped edges');

  const seam = await page.locator('.wrap-border polygon').boundingBox();
  const [first, last] = [await player.centre([0, 0]), await player.centre([8, 9])];
  expect(seam.x + seam.width / 2).toBeCloseTo(middleOf(first, last, 0.5).x, -0.5);
  expect(seam.y + seam.height / 2).toBeCloseTo(middleOf(first, last, 0.5).y, -0.5);
  await player.button('How to play').click();
  await expect(page.getByRole('dialog')).toContainText(/six hexagons.*Wrapped edges/);
});

test('rules that exclude each other say why', async ({ player, page }) => {
  await player.open();
  const dialog = await openVariants(player);
  await dialog.getByRole('button', { name: 'Your own' }).click();
  await player.button('Ordinary rules').click();
  await dialog.getByLabel('Clustered mines').check();
  await player.button('Start').click();

  await player.button('No guessing').click();
  await expect(page.getByRole('alert')).toContainText(
    'Clustered mines and no guessing exclude each other',
  );
  await expect(player.button('Classic')).toHaveAttribute('aria-pressed', 'true');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('an upright hex board is won by taps', async ({ player }) => {
    await player.open('size=16x6x9&seed=2&grid=hex');
    expect((await player.centre([15, 0])).x).toBe((await player.centre([0, 0])).x);
    await player.tap(player.deal.first);
    await player.clear((cell) => player.tap(cell));
    await player.expectStatus('won');
  });
});
