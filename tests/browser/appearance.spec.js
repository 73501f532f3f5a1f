import { expectAccessible } from './axe';
import { expect, PHONE, Player, stopClock, test, useSettings } from './support';

const THEMES = ['light', 'dark', 'classic', 'contrast'];

function luminance(hex) {
  const full = hex.length === 4 ? hex.replace(/\w/g, '$&$&') : hex;
  const [r, g, b] = full.match(/\w\w/g).map((pair) => {
    const level = Number.parseInt(pair, 16) / 255;
    return level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * r + 0.7152 * g + 0.0722 * b;
}

function contrast(a, b) {
  const [light, dark] = [luminance(a), luminance(b)].sort((x, y) => y - x);
  return (light + 0.05) / (dark + 0.05);
}

const overflow = (page) =>
  page.$$eval('html, .scroller', (boxes) =>
    boxes.map((box) => box.scrollWidth - box.clientWidth + box.scrollHeight - box.clientHeight),
  );

async function expectReadableDigits(page) {
  const [ground, ...digits] = await page.evaluate(() =>
    ['open', ...[...'12345678'].map((digit) => `digit-${digit}`)].map((name) =>
      getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim(),
    ),
  );
  expect(new Set(digits).size).toBe(8);
  for (const digit of digits) expect(contrast(digit, ground), digit).toBeGreaterThanOrEqual(4.5);
}

for (const theme of THEMES) {
  test(`${theme}: the digits are readable, and axe finds nothing`, async ({ player, page }) => {
    await useSettings(page, { theme });
    await player.begin();
    await expectReadableDigits(page);
    await expectAccessible(page);
    await player.openSettings();
    await expectAccessible(page);
    await player.closeSettings();
    await player.openLevels();
    await expectAccessible(page);
    await player.button('Your own size…').click();
    await page.getByLabel('Width').fill('1');
    await expectAccessible(page);
    await player.button('Cancel').click();
    await player.click([4, 1]);
    await player.button('Why?').waitFor();
    await expectAccessible(page);
  });
}

test('the theme follows the system until one is chosen', async ({ player, page }) => {
  await player.open();
  const light = await player.pixel([0, 0]);
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect.poll(() => player.pixel([0, 0])).not.toBe(light);

  await player.openSettings();
  await page.getByRole('group', { name: 'Theme' }).getByRole('button', { name: 'Classic' }).click();
  await player.reload();
  expect(await player.pixel([0, 0])).toBe('192,192,192,255');
  await expect(page.locator('.led')).toHaveCount(2);
});

/** What the canvas shows one frame after an opening, and a second after it. */
async function picturesOfOpening(browser, reducedMotion) {
  const page = await browser.newPage({ reducedMotion });
  const pictureAfter = async (ms) => {
    await page.clock.runFor(ms);
    return page.locator('.frame canvas').evaluate((canvas) => canvas.toDataURL());
  };
  await stopClock(page);
  await new Player(page).begin();
  const pictures = { first: await pictureAfter(17), last: await pictureAfter(1000) };
  await page.close();
  return pictures;
}

test('an animation ends with the picture that reduced motion shows at once', async ({
  browser,
}) => {
  const still = await picturesOfOpening(browser, 'reduce');
  const animated = await picturesOfOpening(browser, 'no-preference');
  expect(still.first).toBe(still.last);
  expect(animated.first).not.toBe(still.last);
  expect(animated.last).toBe(still.last);
});

for (const [width, height] of [
  [1366, 768],
  [1366, 625],
  [1024, 768],
  [768, 1024],
]) {
  test(`Expert and its result fit ${width}x${height} without scrolling`, async ({
    player,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await player.begin('size=expert&seed=7');
    const corner = await player.centre([29, 15]);
    await player.click(player.deal.mine_cells[0]);
    await expect(player.button('Why?')).toBeVisible();
    await expect(player.button('Play again')).toBeInViewport({ ratio: 1 });
    expect(await overflow(page)).toEqual([0, 0]);
    expect(await player.centre([29, 15])).toEqual(corner);
  });
}

test('a scrolled 255x255 board is drawn where its cells are', async ({ player, page }) => {
  await player.open('size=255x255x9000');
  const cloth = [0.5, 0.37];
  await player.flag([20, 15]);
  const [flagged, closed] = [
    await player.pixel([20, 15], cloth),
    await player.pixel([21, 15], cloth),
  ];
  expect(flagged).not.toBe(closed);

  await page.mouse.wheel(213, 157);
  await expect(page.locator('.frame')).toHaveAttribute('data-more', 'left top right bottom');
  await expect.poll(() => player.pixel([20, 15], cloth)).toBe(flagged);
  await expect.poll(() => player.pixel([38, 22], cloth)).toBe(closed);
  expect(await page.getByRole('gridcell').count()).toBeLessThan(2000);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('axe finds nothing', async ({ player, page }) => {
    await player.open('size=beginner&oops');
    await expectAccessible(page);
    await player.openLevels();
    await player.button('How to play').tap();
    await expectAccessible(page);
  });

  test('Expert fits on its side, and the canvas has a pixel for each of the screen', async ({
    player,
    page,
  }) => {
    await player.open('size=expert');
    await page.setViewportSize({ width: 844, height: 390 });
    await expect.poll(async () => (await player.centre([29, 0])).x).toBeGreaterThan(700);
    expect(await overflow(page)).toEqual([0, 0]);
    const scale = await page.$eval(
      'canvas',
      (canvas) => canvas.width / canvas.getBoundingClientRect().width,
    );
    expect(scale).toBeCloseTo(3, 3);
  });
});

for (const [locale, language, newGame] of [
  ['zh-CN', 'zh-Hans', '新游戏'],
  ['zh-TW', 'zh-Hant', '新遊戲'],
  ['zh-Hans-HK', 'zh-Hans', '新游戏'],
  ['fr-FR', 'en', 'New game'],
]) {
  test.describe(locale, () => {
    test.use({ locale });
    test(`is given ${language}`, async ({ player, page }) => {
      await player.open();
      await expect(page.locator('html')).toHaveAttribute('lang', language);
      await expect(player.button(newGame)).toBeVisible();
    });
  });
}

test('the language switch reaches the cells, and is remembered', async ({ player, page }) => {
  await player.open();
  await player.openSettings();
  await page.getByLabel('Language').selectOption('繁體中文');
  await expect(player.cell([1, 0])).toHaveAttribute('aria-label', '未挖開，第 1 列，第 2 欄');
  await player.reload();
  await expect(player.button('高級')).toBeVisible();
});
