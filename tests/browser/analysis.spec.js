import { expectAccessible } from './axe';
import { expect, Player, test } from './support';

const ONE_TWO_ONE = '3x2x2\n...\n121\n';

async function openAnalysis(player) {
  await player.open();
  await player.chooseInMenu('Analysis board');
  await expect(player.page.getByText('Chance of a mine')).toBeVisible();
}

function send(page, type, text) {
  return page.evaluate(
    ([name, content]) => {
      const data = new DataTransfer();
      if (name === 'drop') data.items.add(new File([content], 'position.mine'));
      else data.setData('text', content);
      const options = { bubbles: true, cancelable: true, clipboardData: data, dataTransfer: data };
      document.body.dispatchEvent(
        new (name === 'drop' ? DragEvent : ClipboardEvent)(name, options),
      );
    },
    [type, text],
  );
}

async function expectOneTwoOne(player) {
  await expect(player.cell([1, 0])).toHaveAccessibleName('closed, row 1, column 2, safe');
  await expect(player.cell([2, 0])).toHaveAccessibleName(/certain mine$/);
}

test('a pasted position shows its odds and proofs, and is shared as a link', async ({
  player,
  page,
  context,
}) => {
  await openAnalysis(player);
  await send(page, 'paste', '\ufeff3X2X2 \r\n\r\n. . .\r\n1 2 1 \r\n');
  await expectOneTwoOne(player);
  await player.click([0, 0]);
  await expect(page.getByRole('region', { name: 'Hint' })).toContainText('1-2-1');
  await expectAccessible(page);

  await player.button('Share').click();
  await expectAccessible(page);
  const friend = new Player(await context.newPage());
  await friend.open('', await page.getByLabel('Link to this position').inputValue());
  await expectOneTwoOne(friend);
});

test('a dropped file is read', async ({ player, page }) => {
  await openAnalysis(player);
  await send(page, 'drop', '3x2x2\nHHH\n121\nGame created by something else');
  await expectOneTwoOne(player);
});

test('a position is drawn by mouse and keys, and outlasts a reload', async ({ player, page }) => {
  await openAnalysis(player);
  await player.button('Size and text').click();
  for (const [name, value] of Object.entries({ Width: '3', Height: '2', Mines: '2' })) {
    await page.getByRole('spinbutton', { name }).fill(value);
    await page.keyboard.press('Tab');
  }
  await expectAccessible(page);
  await player.button('Apply').click();
  await expect(page.getByRole('gridcell')).toHaveCount(6);

  await player.button('1').click();
  await player.point([0, 1]);
  await page.mouse.down();
  await player.point([1, 1]);
  await player.point([2, 1]);
  await page.mouse.up();
  await expect(page.getByText('no layout of 2 mines')).toBeVisible();
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('2');
  await expectOneTwoOne(player);

  await expect(page).toHaveURL(/121/);
  await player.reload();
  await expectOneTwoOne(player);
});

test('a size field resizes any text that the engine reads', async ({ player, page }) => {
  await openAnalysis(player);
  await player.button('Size and text').click();
  const [text, width] = [
    page.getByLabel('Position as text'),
    page.getByRole('spinbutton', { name: 'Width' }),
  ];
  await text.fill('4 × 2 × 2\n. . . .\n1 2 1 0');
  await expect(width).toHaveValue('4');
  await width.fill('3');
  await player.button('Apply').click();
  await expectOneTwoOne(player);
});

test('an impossible position shows the numbers that conflict', async ({ player, page }) => {
  await player.open('', '/#position=v1/5x2x2/...../03.../');
  await expect(page.getByText('the marked numbers cannot all be right')).toBeVisible();
  await expect(page.getByRole('gridcell', { name: /in conflict$/ })).toHaveCount(2);
});

test('bad text is explained with its place, and costs no drawing', async ({ player, page }) => {
  await openAnalysis(player);
  await send(page, 'paste', ONE_TWO_ONE);
  await expectOneTwoOne(player);
  await send(page, 'paste', '3x2x2\n...\n1<1\n');
  await expect(page.getByRole('alert')).toContainText('line 3, column 2');
  await expectOneTwoOne(player);
});

test('copying the game makes it assisted, and it waits meanwhile', async ({ player, page }) => {
  await player.begin();
  await player.chooseInMenu('Analysis board');
  await player.button('Use my game').click();
  await expect(player.cell([4, 1])).toHaveAccessibleName(/certain mine$/);
  await page.goBack();
  await player.expectStatus('paused');
  await player.button('Resume').click();
  await player.click([4, 1]);
  await expect(player.result).toContainText('odds');
});
