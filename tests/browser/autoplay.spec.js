import { expectAccessible } from './axe';
import { solve } from './solver';
import { expect, fixRandomSeed, test } from './support';

const commentary = (page) => page.locator('.watch-commentary');

async function watch(player, query) {
  await player.open(query);
  await player.openScreen('Learn');
  await player.page.getByRole('link', { name: /^Watch the solver play/ }).click();
  await expect(commentary(player.page)).toBeVisible();
}

test('the solver plays game after game, and none of them is kept', async ({ player, page }) => {
  await watch(player, 'size=beginner&time-limit=60');
  await expect(page.getByLabel('Level')).toHaveValue('beginner');
  await expect(page.locator('main :focus')).toHaveCount(1);
  await expectAccessible(page);
  await page.getByLabel('Speed').selectOption('1000');
  await player.button('Play').click();
  await expect(page.locator('.watch-score')).toContainText(/Won [1-9]\d* of/);

  await player.button('Pause').click();
  await page.getByLabel('Level').selectOption('expert');
  await expect(page.locator('.watch-score')).toHaveText('First game');
  await expect(player.grid).toHaveAttribute('aria-colcount', '30');
  await player.reload();
  await expect(player.grid).toHaveAttribute('aria-colcount', '30');
  expect(await player.stored('history')).toEqual([]);
});

test('a guess is shown with its reason before it is made', async ({ player, page }) => {
  await fixRandomSeed(page, 5);
  await watch(player, 'size=6x6x16&safe-radius=0');
  await page.keyboard.press('.');
  await expect(commentary(page)).toContainText('The first click is safe');
  expect(await player.openCount()).toBe(0);

  const shown = async () => [await commentary(page).textContent(), await player.states()];
  while (!(await commentary(page).textContent()).includes('This is the best guess')) {
    const before = await shown();
    await page.keyboard.press('.');
    await expect.poll(shown).not.toEqual(before);
  }
  const { move, safe } = await solve(player);
  expect(safe).toEqual([]);
  await expect(player.cell(move)).toHaveAccessibleName(/best guess$/);
  await page.keyboard.press('.');
  await expect(player.cell(move)).not.toHaveAttribute('data-state', 'closed');
  const [x, y] = move;
  await expect(player.spoken).toContainText(new RegExp(`row ${y + 1}, column ${x + 1}$|solver`));
});
