import { expectAccessible } from './axe';
import { expect, PHONE, Player, test } from './support';
import { shifted, touchScreen } from './touch-screen';

const ONE_TWO_ONE = '3x2x2\n...\n121\n';

async function openAnalysis(player) {
  await player.open();
  await player.openScreen('Analyse');
  await expect(player.button('Open a file')).toBeVisible();
}

const openSizeAndText = ({ page }) => page.getByRole('button', { name: /^Size and text/ }).click();

async function startDrawing(player, size) {
  await player.visit('position');
  for (const [name, value] of Object.entries(size))
    await player.page.getByRole('spinbutton', { name }).fill(`${value}`);
  await player.button('Start drawing').click();
  await player.ready();
}

/** The top left corner of the board. */
function expectRows(player, ...rows) {
  const read = async () => {
    const states = await player.states();
    const symbol = (x, y) =>
      ({ closed: '.', flag: 'F' })[states[`${x},${y}`]] ?? states[`${x},${y}`];
    return rows.map((row, y) => [...row].map((_, x) => symbol(x, y)).join(''));
  };
  return expect.poll(read).toEqual(rows);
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

test('a board from a chat has no total, which its odds and its link keep', async ({
  player,
  page,
}) => {
  await openAnalysis(player);
  await send(page, 'paste', 'Help!\n```\n⬜⬜⬜\n1️⃣2️⃣1️⃣\n```');
  await expectOneTwoOne(player);
  await expect(page.getByText('assume that 20% of all cells')).toBeVisible();
  await expect(page).toHaveURL(/#position=v2\/3x2\//);
  const link = page.url();

  await openSizeAndText(player);
  await expect(page.getByRole('spinbutton', { name: 'Mines' })).toHaveValue('');
  await page.getByRole('spinbutton', { name: 'Mines' }).fill('2');
  await player.button('Apply').click();
  await expect(page).toHaveURL(/#position=v1\/3x2x2\//);
  await expect(page.getByText('assume that')).toBeHidden();

  await send(page, 'paste', `${link}&no-guess=1`);
  await expect(page.getByText('3×2 · total unknown · No guessing')).toBeVisible();
});

test.describe(() => {
  test.use({ locale: 'zh-CN' });

  test('a text with two readings is explained in the language of the page', async ({
    player,
    page,
  }) => {
    await player.visit('position');
    await expect(page.getByRole('textbox')).toBeVisible();
    await send(page, 'paste', 'OO1..\n111..\n.....\n');
    await expect(page.getByRole('alert')).toContainText('第 1 行第 1 个字符：这个符号可能是 0');
  });
});

test('a copy of a clustered game stays clustered', async ({ player, page }) => {
  await player.open('', '/?size=9x9x10&clustered=1&seed=7');
  await player.click([4, 4]);
  await player.openScreen('Analyse');
  await page.getByRole('button', { name: /^Use my game/ }).click();
  await expect(page).toHaveURL(/#position=v2.*&clustered=1$/);
  await player.reload();
  await expect(page.getByText('9×9 · 10 mines · Clustered')).toBeVisible();
});

test('a dropped file is read', async ({ player, page }) => {
  await openAnalysis(player);
  await send(page, 'drop', '3x2x2\nHHH\n121\nGame created by something else');
  await expectOneTwoOne(player);
  await send(page, 'drop', '[["1", "M"], ["E", "E"]]');
  await expect(page.getByText('2×2 · 1 mine')).toBeVisible();
});

test('text that cannot be read stays in the target, to be corrected', async ({ player, page }) => {
  await openAnalysis(player);
  await expect(page.locator('input[type=file]')).toHaveCount(1);
  await send(page, 'paste', '  1..\n  1..');
  await expect(page.getByRole('alert')).toContainText('may be zeros or padding');
  await expectAccessible(page);
  const field = page.getByRole('textbox');
  await field.fill(`5x2\n${await field.inputValue()}`);
  await player.button('Analyse the text').click();
  await expectRows(player, '001..', '001..');
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('an edit is in the address as soon as its odds show', async ({ player, page }) => {
  await player.visit('position=v1/3x2x2/.../12./');
  await player.button('1').click();
  await player.click([2, 1]);
  await expectOneTwoOne(player);
  expect(await page.evaluate(() => location.hash)).toMatch(/121/);
});

test('a drag is one edit, every edit is undone, and a reload keeps the drawing', async ({
  player,
  page,
}) => {
  await startDrawing(player, { Width: 3, Height: 2, Mines: 2 });
  await player.button('1').click();
  await player.point([0, 1]);
  await page.mouse.down();
  await player.point([2, 1]);
  await page.mouse.up();
  await expect(page.getByText('no layout of 2 mines')).toBeVisible();
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('2');
  await expectOneTwoOne(player);

  await player.button('Clear').click();
  await expectRows(player, '...', '...');
  await player.button('Undo').click();
  await expectRows(player, '...', '121');
  for (let step = 0; step < 2; step++) await page.keyboard.press('Control+z');
  await expectRows(player, '...', '...');
  await player.button('Redo').click();
  await expectRows(player, '...', '111');
  await page.keyboard.press('Control+Shift+z');

  // Only the fragment counts, since the server's port may hold the same digits.
  await expect.poll(() => page.evaluate(() => location.hash)).toMatch(/121/);
  await player.reload();
  await expectOneTwoOne(player);
  await player.button('Best move').click();
  await expect(player.cell([1, 0])).toBeFocused();
  await expect(page.getByRole('region', { name: 'Hint' })).toContainText('so this cell is safe');
});

test('rows are typed as in a text', async ({ player, page }) => {
  await startDrawing(player, { Width: 4, Height: 3, Mines: 2 });
  await page.keyboard.type('01f.\n01\n0');
  await expectRows(player, '01F.', '01..', '0...');
  await expect(player.cell([1, 2])).toBeFocused();
});

test.describe('on a phone', () => {
  test.use({ ...PHONE, deviceScaleFactor: 1 });

  test('a wide board is not turned; one finger paints, and two pan', async ({ player, page }) => {
    await startDrawing(player, { Width: 30, Height: 16 });
    const [first, fifth] = [await player.centre([0, 0]), await player.centre([4, 0])];
    expect(fifth.y).toBe(first.y);

    const screen = await touchScreen(page);
    await screen.down(fifth);
    await screen.move(first);
    await screen.up();
    await expectRows(player, '00000.', '......');
    expect(await player.centre([0, 0])).toEqual(first);

    await screen.down(first);
    for (let x = 1; x <= 4; x++)
      await screen.move(shifted(first, ((fifth.x - first.x) * x) / 4, 0));
    await screen.up();
    await player.button('3').tap();
    await expect(player.button('3')).toHaveAttribute('aria-pressed', 'true');

    const fingers = [await player.centre([8, 3]), await player.centre([8, 6])];
    await screen.down(fingers[0]);
    await screen.down(...fingers);
    await screen.move(...fingers.map((at) => shifted(at, -100, 0)));
    await screen.up();
    await expect.poll(async () => (await player.centre([0, 0])).x).toBeLessThan(first.x - 50);
    expect(await player.openCount()).toBe(5);
  });
});

test('a size field resizes any text that the engine reads', async ({ player, page }) => {
  await startDrawing(player, {});
  await openSizeAndText(player);
  await expectAccessible(page);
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
  await send(page, 'paste', '2x2x1\n..\n11\n');
  await expect(page.getByRole('gridcell')).toHaveCount(4);
  await player.button('Undo').click();
  await expectOneTwoOne(player);
});

test('copying the game makes it assisted, and it waits meanwhile', async ({ player, page }) => {
  await player.begin();
  await player.openScreen('Analyse');
  await page.getByRole('button', { name: /^Use my game/ }).click();
  await expect(player.cell([4, 1])).toHaveAccessibleName(/certain mine$/);
  await player.backToGame();
  await player.expectStatus('paused');
  await player.resume();
  await player.click([4, 1]);
  await expect(player.result).toContainText('odds');
});
