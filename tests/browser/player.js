import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { dealFor } from '../../scripts/browser/launch';

/**
 * The board of BEGINNER after a first click at (4, 4), with its mines shown:
 *
 *       0 1 2 3 4 5 6 7 8
 *     0 ? ? ? ? ? 1 . . .
 *     1 ? * ? ? * 1 . . .
 *     2 * ? * 2 1 1 . . .
 *     3 ? 3 1 1 . . . . .
 *     4 * 1 . . . . . . .
 *     5 1 1 . . 1 1 1 . .
 *     6 . . . . 1 * 2 1 .
 *     7 1 1 . . 1 ? * 3 2
 *     8 * 1 . . . 1 ? * *
 */
export const BEGINNER = 'size=beginner&seed=7';

/** What `demine generate` has dealt, by query. */
const deals = new Map();

/**
 * One page of the game, driven as a player would drive it. Only this class knows where the page
 * keeps its screens, levels and settings, so a new layout changes no test.
 */
export class Player {
  constructor(page) {
    this.page = page;
    this.grid = page.getByRole('grid');
    this.result = page.getByRole('region', { name: 'Result' });
    this.minesLeft = page.getByRole('group', { name: 'Mines left' });
    this.timer = page.getByRole('timer');
    this.caption = page.locator('.rules-caption');
    this.spoken = page.locator('.announcer');
  }

  async open(query = '', address = '/') {
    await this.page.goto(query ? `${address}?${query}` : address);
    await this.ready();
    this.query = query;
  }

  /** Opens a seeded link and makes the first click, in the centre. */
  async begin(query = BEGINNER) {
    await this.open(query);
    await this.click(this.deal.first);
    await this.expectStatus('playing');
  }

  async ready() {
    await this.page.locator('[role=gridcell]:visible').first().waitFor();
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  get deal() {
    if (!deals.has(this.query)) deals.set(this.query, dealFor(this.query));
    return deals.get(this.query);
  }

  cell([x, y]) {
    return this.page.locator(`[role=gridcell][data-x="${x}"][data-y="${y}"]`);
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: true });
  }

  link(name) {
    return this.page.getByRole('link', { name, exact: true });
  }

  /** Goes to a section by the navigation, and then to one of its tabs. */
  async openScreen(section, tab) {
    await this.page.getByRole('navigation').getByRole('link', { name: section }).click();
    if (tab) await this.link(tab).click();
  }

  /** Shows every level, and the switches for rules. */
  /** A dialog's code loads on demand, and the game goes on until the dialog shows. */
  async openDialog(button) {
    await button.click();
    await expect(this.page.getByRole('dialog')).toBeVisible();
  }

  openLevels() {
    const buttons = '.rules-summary, .rules-bar .segmented:first-child button:last-child';
    return this.openDialog(this.page.locator(buttons).filter({ visible: true }));
  }

  /** Goes to a screen by its address, such as "history". Another browser needs `address` too. */
  visit(fragment, address = '/') {
    return this.page.goto(`${address}#${fragment}`);
  }

  backToGame() {
    return this.openScreen('Play');
  }

  openSettings() {
    return this.openDialog(this.button('Settings'));
  }

  closeSettings() {
    return this.button('Close').click();
  }

  /** Takes any level from the full list. */
  async chooseLevel(name) {
    await this.openLevels();
    const levels = this.page.getByRole('dialog');
    await levels.getByRole('button', { name: new RegExp(`^${name}`) }).click();
  }

  /** Takes a level that the page offers beside the board. */
  chooseFeaturedLevel(name) {
    return this.button(name).click();
  }

  async openCustomSize() {
    await this.openLevels();
    await this.button('Your own size…').click();
  }

  /** From the result of a game. */
  watchReplay() {
    return this.result.getByRole('link', { name: 'Replay' }).click();
  }

  newGame() {
    return this.button('New game').click();
  }

  playAgain() {
    return this.button('Play again').click();
  }

  resume() {
    return this.button('Resume').click();
  }

  /** `file` is a path, or a name and a buffer. */
  async pickFile(file) {
    const chooser = this.page.waitForEvent('filechooser');
    await this.openScreen('Analyse');
    await this.button('Open a file').click();
    await (await chooser).setFiles(
      file.buffer ? { mimeType: 'application/octet-stream', ...file } : file,
    );
  }

  /** The bytes of the file that a button saves. */
  async download(button) {
    const download = this.page.waitForEvent('download');
    await this.button(button).click();
    return readFileSync(await (await download).path());
  }

  async centre(cell) {
    const box = await this.cell(cell).boundingBox();
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  }

  async point(cell) {
    const { x, y } = await this.centre(cell);
    await this.page.mouse.move(x, y);
  }

  async click(cell, options) {
    const { x, y } = await this.centre(cell);
    await this.page.mouse.click(x, y, options);
  }

  flag(cell) {
    return this.click(cell, { button: 'right' });
  }

  async tap(cell) {
    const { x, y } = await this.centre(cell);
    await this.page.touchscreen.tap(x, y);
  }

  /** The state of each cell in the page, by "x,y". */
  states() {
    return this.page.$$eval('[role=gridcell]', (cells) =>
      Object.fromEntries(cells.map(({ dataset }) => [`${dataset.x},${dataset.y}`, dataset.state])),
    );
  }

  async openCount() {
    return Object.values(await this.states()).filter((state) => /^\d$/.test(state)).length;
  }

  /** Calls `open` for each safe cell that is still closed when its turn comes. */
  async clear(open = (cell) => this.click(cell), mines = this.deal.mine_cells) {
    const isMine = new Set(mines.map(String));
    for (;;) {
      const states = Object.entries(await this.states());
      const next = states.find(([key, state]) => state === 'closed' && !isMine.has(key));
      if (!next) return;
      await open(next[0].split(',').map(Number));
      await expect(this.cell(next[0].split(','))).not.toHaveAttribute('data-state', 'closed');
    }
  }

  expectStatus(status) {
    return expect(this.grid).toHaveAttribute('data-status', status);
  }

  expectCell(cell, state) {
    return expect(this.cell(cell)).toHaveAttribute('data-state', state);
  }

  figure(name) {
    return this.result
      .locator('div', { has: this.page.getByText(name, { exact: true }) })
      .locator('dd');
  }

  /** The colour that the canvas shows at a fraction of a cell's side, once it has been drawn. */
  pixel(cell, at = [0.2, 0.5]) {
    return this.cell(cell).evaluate(async (element, [across, down]) => {
      await new Promise(requestAnimationFrame);
      const canvas = document.querySelector('.frame canvas');
      const [box, frame] = [element.getBoundingClientRect(), canvas.getBoundingClientRect()];
      const x = (box.x + box.width * across - frame.x) * devicePixelRatio;
      const y = (box.y + box.height * down - frame.y) * devicePixelRatio;
      return [...canvas.getContext('2d').getImageData(x, y, 1, 1).data].join();
    }, at);
  }

  /** Everything in one of the database's stores. */
  stored(store) {
    return this.page.evaluate(async (name) => {
      const done = (request) =>
        new Promise((resolve) =>
          request.addEventListener('success', () => resolve(request.result)),
        );
      const database = await done(indexedDB.open('demine'));
      const all = await done(database.transaction(name).objectStore(name).getAll());
      database.close();
      return all.map((entry) => (entry.record ? { ...entry, record: [...entry.record] } : entry));
    }, store);
  }

  /** `key` is for a store of records, whose `entry` is a list of bytes. */
  async store(store, entry, key) {
    await this.page.evaluate(
      async ([name, value, recordKey]) => {
        const open = indexedDB.open('demine');
        await new Promise((resolve) => open.addEventListener('success', resolve));
        const transaction = open.result.transaction([name, 'changes'], 'readwrite');
        if (name === 'history') transaction.objectStore('changes').add([value.key]);
        if (Array.isArray(value.record)) value.record = Uint8Array.from(value.record);
        transaction.objectStore(name).put(recordKey ? Uint8Array.from(value) : value, recordKey);
        await new Promise((resolve) => transaction.addEventListener('complete', resolve));
        open.result.close();
      },
      [store, entry, key],
    );
  }
}
