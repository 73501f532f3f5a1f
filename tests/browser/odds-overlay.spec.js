import { expect, test, useSettings } from './support';

const picture = (page) => page.locator('.frame canvas').evaluate((canvas) => canvas.toDataURL());
const labelled = (page, text) => page.locator(`[role=gridcell][aria-label*="${text}"]`);

test('the odds reach every cell of a large board, and leave none behind', async ({
  player,
  page,
}) => {
  await useSettings(page, { cellSize: 20 });
  await player.begin('size=40x24x190&seed=7');
  await player.pixel([0, 0]);
  const [plain, lastCell] = [await picture(page), await player.pixel([39, 23], [0.3, 0.25])];
  await page.keyboard.press('o');
  await expect(player.cell([39, 23])).toHaveAccessibleName(/chance of a mine$/);
  await expect.poll(() => player.pixel([39, 23], [0.3, 0.25])).not.toBe(lastCell);
  await page.keyboard.press('o');
  await expect(labelled(page, 'chance')).toHaveCount(0);
  await expect.poll(async () => (await picture(page)) === plain).toBe(true);
});

test('where chances are not known, only the certain cells are marked', async ({ player, page }) => {
  await player.begin('size=intermediate&no-guess&seed=3');
  const [far] = Object.entries(await player.states()).find(([, state]) => state === 'closed');
  const plain = await player.pixel(far.split(','), [0.3, 0.25]);
  await page.keyboard.press('o');
  await expect(labelled(page, 'safe').first()).toBeAttached();
  await expect(labelled(page, '%')).toHaveCount(0);
  expect(await player.pixel(far.split(','), [0.3, 0.25])).toBe(plain);
});
