import { drawScreenshot, toPng } from '../node/screenshot.mjs';
import { expectAccessible } from './axe';
import { BEGINNER, expect, PHONE, test, useSettings } from './support';

/** On the whole board, the 1 at the left proves (2, 1) safe, and so on along the row. */
const ROWS = ['......', '......', '111111', '000000', '000111', '0001F1'];
const fileOf = (buffer) => ({ name: 'game.png', mimeType: 'image/png', buffer });
const FRAMED = toPng(drawScreenshot(ROWS));

async function pick(player, buffer) {
  await player.visit('position');
  await player.page.setInputFiles('input[type=file]', fileOf(buffer));
}

/** The file has no name or type to go by. */
function send(page, type, buffer) {
  const dispatch = ([name, bytes]) => {
    const data = new DataTransfer();
    data.items.add(new File([Uint8Array.from(bytes)], 'file'));
    const options = { bubbles: true, cancelable: true, clipboardData: data, dataTransfer: data };
    document.body.dispatchEvent(new (name === 'drop' ? DragEvent : ClipboardEvent)(name, options));
  };
  return page.evaluate(dispatch, [type, [...buffer]]);
}

async function expectRows({ page }, rows) {
  const stateOf = (symbol) => ({ '.': 'closed', F: 'flag' })[symbol] ?? symbol;
  const states = () =>
    page.$$eval('.picture [role=gridcell]', (cells) =>
      cells.map(({ dataset }) => `${dataset.x},${dataset.y} ${dataset.state}`).sort(),
    );
  const expected = rows.flatMap((row, y) => [...row].map((one, x) => `${x},${y} ${stateOf(one)}`));
  await expect.poll(states).toEqual(expected.sort());
}

const safeCells = ({ page }) => page.getByRole('gridcell', { name: /, safe$/ });

test('a picture shows its safe move and proof over itself, and no request carries it', async ({
  player,
  page,
  context,
}) => {
  const requests = [];
  context.on('request', (request) => requests.push(request));
  await player.visit('position');
  await expect(player.button('Open a file')).toBeVisible();
  expect(requests.filter((request) => request.url().includes('/scan-'))).toEqual([]);

  requests.length = 0;
  await pick(player, FRAMED);
  await expectRows(player, ROWS);
  await expect(page.getByRole('region', { name: 'Hint' })).toContainText('safe');
  await expect(player.cell([2, 1])).toHaveAccessibleName(/, safe$/);
  await expect(player.cell([0, 0])).toHaveAccessibleName(/chance of a mine$/);
  await expectAccessible(page);

  const ground = () => player.pixel([1, 3], [0.5, 0.5]);
  await expect.poll(ground).toBe('225,225,215,255');
  await player.button('Show what was read').click();
  await expect.poll(ground).not.toBe('225,225,215,255');

  const isForCode = (request) =>
    request.method() === 'GET' && /\/assets\/[\w-]+\.(js|wasm)$/.test(request.url());
  expect(requests.some((request) => /scan-\w+\.wasm/.test(request.url()))).toBe(true);
  expect(requests.filter((one) => !isForCode(one)).map((one) => one.url())).toEqual([]);
});

test('a picture is pasted or dropped on any screen', async ({ player, page }) => {
  await player.open();
  await send(page, 'paste', FRAMED);
  await expectRows(player, ROWS);
  await player.openScreen('Progress');
  await expect(player.link('History')).toBeVisible();
  await send(page, 'drop', FRAMED);
  await expectRows(player, ROWS);
});

test('nothing is safe by a cut edge until the board is said to end there', async ({
  player,
  page,
}) => {
  await pick(player, toPng(drawScreenshot(ROWS, 0)));
  await expectRows(player, ROWS);
  await expect(player.cell([2, 1])).toHaveAccessibleName(/chance of a mine$/);
  await expect(safeCells(player)).toHaveCount(0);
  await player.button('Best move').click();
  await expect(page.getByRole('gridcell', { name: /best guess$/ })).toBeFocused();

  // The flag's cell is proven on the larger board, whose cells are numbered otherwise.
  await player.click([4, 5]);
  await expect(player.cell([4, 5])).toBeFocused();
  await expect(player.cell([4, 5])).toHaveAccessibleName(/certain mine$/);

  await player.button('It ends here').click();
  await expect(player.cell([2, 1])).toHaveAccessibleName(/, safe$/);
  await player.button('Enter it').click();
  await page.getByRole('spinbutton', { name: 'Mines in all' }).fill('3');
  await expectAccessible(page);
  await player.button('Apply').click();
  await expect(player.cell([0, 0])).toHaveAccessibleName(/, safe$/);

  await player.button('Undo').click();
  await player.button('Undo').click();
  await expect(player.button('It ends here')).toBeVisible();
  await expect(safeCells(player)).toHaveCount(0);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a cell in doubt is never safe, and one tap corrects all that look alike', async ({
    player,
    page,
  }) => {
    await pick(player, toPng(drawScreenshot([ROWS[0], '..#...', ...ROWS.slice(2)])));
    await expect(player.cell([2, 1])).toHaveAccessibleName(/may be misread$/);
    await player.tap([2, 1]);
    const dialog = page.getByRole('dialog');
    await expect(dialog).toBeVisible();
    await expectAccessible(page);
    await dialog.getByRole('button', { name: 'closed' }).tap();
    await expect(player.cell([2, 1])).toHaveAccessibleName(/^closed, .*, safe$/);
    await expectRows(player, ROWS);

    await player.button('2').tap();
    await player.tap([0, 2]);
    await player.expectCell([5, 2], '2');
    await player.button('Undo').tap();
    await expectRows(player, ROWS);
  });

  test('a proof shows whole under two checks on a low screen', async ({ player, page }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    await pick(player, toPng(drawScreenshot([ROWS[0], '..#...', ...ROWS.slice(2)])));
    await expect(page.locator('.picture-check')).toHaveCount(2);
    const proof = page.locator('.step-text');
    await expect(proof).toBeInViewport({ ratio: 1 });
    expect(await proof.evaluate((text) => text.scrollHeight - text.clientHeight)).toBe(0);
    await player.button('Close').tap();
    await expect(player.button('2')).toBeVisible();
  });
});

test('a picture that cannot be read gets a plain message', async ({ player, page }) => {
  for (const [buffer, message] of [
    [toPng(drawScreenshot(['.'], 60)), 'No Minesweeper board was found'],
    [toPng({ width: 30000, height: 30000 }), 'This picture is too large'],
    [FRAMED.subarray(0, 40), 'This picture is damaged'],
  ]) {
    await pick(player, buffer);
    await expect(page.getByRole('alert')).toContainText(message);
  }
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('Paste or open it again');
});

test.describe('the installed app', () => {
  test.use({ serviceWorkers: 'allow' });

  test('offers to take shares only once it can, and reads one offline', async ({
    player,
    page,
    context,
    request,
    baseURL,
  }) => {
    expect(await (await request.get('manifest.webmanifest')).json()).not.toHaveProperty(
      'share_target',
    );
    await player.open();
    const session = await context.newCDPSession(page);
    const target = async () =>
      JSON.parse((await session.send('Page.getAppManifest')).data).share_target;
    await expect.poll(target).toBeDefined();
    const { action, method, enctype, params } = await target();

    // The system's share is such a form's request.
    const posts = [];
    context.on('response', (response) => {
      if (response.request().method() === 'POST') posts.push(response.fromServiceWorker());
    });
    await page.goto('about:blank');
    await context.setOffline(true);
    await page.setContent(`<form action="${baseURL}${action}" method="${method}" enctype="${enctype}">
      <input type="file" name="${params.files[0].name}"><button>Share</button></form>`);
    await page.setInputFiles('input', fileOf(FRAMED));
    await player.button('Share').click();
    await player.ready();
    await expectRows(player, ROWS);
    expect(posts).toEqual([true]);
    expect(await page.evaluate(async () => Boolean(await caches.match('shared')))).toBe(false);
  });
});

for (const [device, options] of Object.entries({
  desktop: {},
  phone: { ...PHONE, deviceScaleFactor: 2 },
})) {
  test.describe(`a screenshot of our own game on a ${device}`, () => {
    test.use(options);

    for (const theme of ['light', 'dark', 'classic', 'contrast']) {
      test(`is read perfectly in the ${theme} theme`, async ({ player, page }) => {
        await useSettings(page, { theme });
        await player.begin(BEGINNER);
        await player.flag([4, 1]);
        await player.expectCell([4, 1], 'flag');
        const played = await player.states();
        await page.mouse.move(0, 0);
        await pick(player, await page.screenshot());
        await expect(page.locator('.picture [role=gridcell]')).toHaveCount(81);
        expect(await player.states()).toEqual(played);
        await expect(page.getByRole('gridcell', { name: /may be misread/ })).toHaveCount(0);
        await expect(player.button('It ends here')).toHaveCount(0);
      });
    }
  });
}
