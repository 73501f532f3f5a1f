import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { chromium } from '@playwright/test';
import { chromiumOptions } from '../../scripts/browser/launch';
import { BEGINNER, expect, Player, test } from './support';

test.use({ serviceWorkers: 'allow' });

/**
 * A host that knows few media types, and keeps the game under a sub-path. It serves the texts in
 * `replaced`, by their names, in place of the built files.
 */
async function staticHost(replaced = new Map()) {
  const types = {
    '.html': 'text/html',
    '.js': 'text/javascript',
    '.css': 'text/css',
    '.svg': 'image/svg+xml',
  };
  const server = createServer((request, response) => {
    const name = /^\/games\/demine\/([^?]*)/.exec(request.url)?.[1];
    const file = name === undefined ? '' : join('build/web', name || 'index.html');
    if (!replaced.has(name) && !existsSync(file)) return response.writeHead(404).end();
    const type = types[extname(file)] ?? 'application/octet-stream';
    response
      .writeHead(200, { 'content-type': type, 'cache-control': 'no-store' })
      .end(replaced.get(name) ?? readFileSync(file));
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  const stop = () => {
    server.close();
    server.closeAllConnections();
  };
  return { url: `http://127.0.0.1:${server.address().port}/games/demine/`, stop };
}

test('a static host serves it from a sub-path, and it then plays offline', async ({
  player,
  page,
  context,
}) => {
  const host = await staticHost();
  const requests = [];
  context.on('request', (request) => requests.push(request.url()));
  await player.open('', host.url);
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  host.stop();

  await player.open(BEGINNER, host.url);
  await player.click([4, 4]);
  await player.clear();
  await player.expectStatus('won');
  await expect(page.getByRole('alert')).toHaveCount(0);
  expect(requests.filter((url) => !url.startsWith(host.url))).toEqual([]);
});

/** What differs in a build with another id, a mark in its page, and one more script. */
function earlierBuild() {
  const built = (name) => readFileSync(join('build/web', name), 'utf8');
  const worker = built('sw.js')
    .replace(/[0-9a-f]{16}/, 'earlier')
    .replace('"presets.json"', '$&,"assets/earlier.js"');
  return new Map([
    ['', built('index.html').replace('<html', '$& data-earlier')],
    ['sw.js', worker],
    ['assets/earlier.js', 'earlier'],
  ]);
}

test('a new build is the offline one at once, and an open tab keeps its scripts', async ({
  player,
  page,
  context,
}) => {
  const replaced = earlierBuild();
  const host = await staticHost(replaced);
  await player.open('', host.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await expect(page.locator('html[data-earlier]')).toHaveCount(1);

  await page.evaluate(() =>
    navigator.serviceWorker.addEventListener('controllerchange', () => {
      window.isReplaced = true;
    }),
  );
  replaced.clear();
  const second = new Player(await context.newPage());
  await second.page.addInitScript(() => {
    const { update } = ServiceWorkerRegistration.prototype;
    ServiceWorkerRegistration.prototype.update = function () {
      window.hasAskedForUpdate = true;
      return update.call(this);
    };
  });
  await second.open('', host.url);
  await expect.poll(() => second.page.evaluate(() => window.hasAskedForUpdate)).toBe(true);
  await page.bringToFront();
  await page.waitForFunction(() => window.isReplaced);
  host.stop();
  await second.reload();
  await expect(second.page.locator('html[data-earlier]')).toHaveCount(0);
  expect(await page.evaluate(async () => (await fetch('assets/earlier.js')).text())).toBe(
    'earlier',
  );

  await second.page.close();
  await expect(async () => {
    await page.goto('about:blank');
    await player.open('', host.url);
    expect(await page.evaluate(() => caches.keys())).toEqual([
      expect.not.stringMatching(/earlier/),
    ]);
  }).toPass();
  await player.openScreen('Learn');
  await expect(page.getByText('Lesson 1 of')).toBeVisible();
});

test('on a static host, multiplayer says that it needs a server', async ({ player, page }) => {
  const host = await staticHost();
  await player.open('', host.url);
  await player.openScreen('Compete');
  await expect(page.getByRole('alert')).toContainText('Multiplayer needs a server');
  host.stop();
});

test('it can be installed', async ({ baseURL }, testInfo) => {
  // A private window never can be.
  const context = await chromium.launchPersistentContext(
    testInfo.outputPath('profile'),
    chromiumOptions(),
  );
  const player = new Player(await context.newPage());
  await player.open('', baseURL);
  const session = await context.newCDPSession(player.page);
  const { installabilityErrors } = await session.send('Page.getInstallabilityErrors');
  await context.close();
  expect(installabilityErrors).toEqual([]);
});

test('it plays, saves and invites over plain http, as on a home network', async ({ baseURL }) => {
  const browser = await chromium.launch(
    chromiumOptions('--host-resolver-rules=MAP friend.test 127.0.0.1'),
  );
  const player = new Player(await browser.newPage());
  await player.open(BEGINNER, baseURL.replace('127.0.0.1', 'friend.test'));
  expect(await player.page.evaluate(() => isSecureContext)).toBe(false);
  await player.click([4, 4]);
  await player.reload();
  await player.expectStatus('paused');

  const { page } = player;
  await page.goto(new URL('#rooms', page.url()).href);
  await player.button('Invite a friend').click();
  await player.button('Create room').click();
  await player.button('Copy').click();
  const link = page.url().replace(/\?[^#]*/, '');
  await page.getByRole('button', { name: 'Change your name' }).click();
  const field = page.getByRole('textbox', { name: 'Your name' });
  await field.clear();
  await page.keyboard.press('ControlOrMeta+v');
  await expect(field).toHaveValue(link);
  await browser.close();
});

test('a browser that is too old is told so', async ({ page }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto('/');
  await expect(page.getByRole('alert')).toContainText('too old');
});

test("a browser that ignores 'wasm-unsafe-eval' is told which to get", async ({ page }) => {
  await page.route('/', async (route) => {
    const response = await route.fetch();
    const body = (await response.text()).replace("'wasm-unsafe-eval'", '');
    await route.fulfill({ response, body });
  });
  await page.goto('/');
  await expect(page.getByRole('alert')).toContainText('Safari 16 or newer');
});

test('an engine that fails to load is reported', async ({ page }) => {
  await page.route('**/*.wasm', (route) => route.fulfill({ status: 503 }));
  await page.goto('/');
  await expect(page.getByRole('alert')).toContainText('HTTP 503');
});
