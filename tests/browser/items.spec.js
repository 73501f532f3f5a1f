import { expectAccessible } from './axe';
import { expect, PHONE, test } from './support';

const GAME = 'size=9x9x20&seed=1&items';

/** Opens the cell that hides `kind`, and gives a mine and a safe cell that are still closed. */
async function collect(player, kind, open = (cell) => player.click(cell)) {
  await player.open(GAME);
  const { first, items, mine_cells: mines } = player.deal;
  await open(first);
  await open(items[kind][0]);
  await expect(
    player.page.getByRole('button', { name: new RegExp(`^${kind}: 1$`, 'i') }),
  ).toBeVisible();
  const closed = Object.entries(await player.states()).filter(([, state]) => state === 'closed');
  const safe = closed.find(([key]) => !mines.map(String).includes(key))[0].split(',');
  return { mine: mines[0], otherMine: mines[1], safe };
}

const openCount = async (player) =>
  Object.values(await player.states()).filter((state) => /^\d$/.test(state)).length;

test('a shield survives one mine, through a reload, and not a second', async ({ player, page }) => {
  const { mine, otherMine } = await collect(player, 'shield');
  await expect(page.locator('.item-badge').first()).toBeVisible();
  await expectAccessible(page);
  await player.reload();
  await player.button('Resume').click();
  await player.button('Shield: 1').waitFor();
  await player.click(mine);
  await player.expectCell(mine, 'mine');
  await player.expectStatus('playing');
  await expect(player.spoken).toContainText('Your shield saved you');

  await player.click(otherMine);
  await player.expectStatus('lost');
  await expect(player.result).toContainText('item');
});

test('a probe shows a mine or opens a safe cell, and undo gives it back', async ({
  player,
  page,
}) => {
  const { mine, safe } = await collect(player, 'probe');
  await player.button('Probe: 1').click();
  await player.click(mine);
  await player.expectCell(mine, 'mine');
  await expect(player.spoken).toContainText('The probe found a mine');

  await player.button('Undo').click();
  await player.expectCell(mine, 'closed');
  await player.cell(safe).press('r');
  await expect(player.cell(safe)).toHaveAttribute('data-state', /^\d$/);
  await expect(page.getByRole('button', { name: 'Probe: 0' })).toBeVisible();
});

test('a flare opens a safe cell, and the game can be won and watched', async ({ player, page }) => {
  await collect(player, 'flare');
  const before = await openCount(player);
  await player.button('Flare: 1').click();
  await expect(player.spoken).toContainText('The flare opened a cell');
  expect(await openCount(player)).toBeGreaterThan(before);

  await player.clear();
  await player.expectStatus('won');
  const states = await player.states();
  await player.button('Replay').click();
  await page.getByRole('slider').press('End');
  await expect.poll(() => player.states()).toEqual(states);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a probe is aimed by a tap', async ({ player }) => {
    const { mine } = await collect(player, 'probe', (cell) => player.tap(cell));
    await player.button('Probe: 1').tap();
    await player.tap(mine);
    await player.expectCell(mine, 'mine');
  });
});
