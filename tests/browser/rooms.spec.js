import { avoidMidnight } from '../node/api-client.mjs';
import { expectAccessible } from './axe';
import { test } from './room-player';
import { HUMAN_MS, playUntilStuck, solve } from './solver';
import { expect, listItem, PHONE } from './support';

const MARKUP = '<img src=x onerror=alert(1)>&amp;';
const DARK = { colorScheme: 'dark' };

async function hitProvenMine(guest) {
  for (;;) {
    const { mines, safe } = await solve(guest);
    if (mines.length > 0) return guest.openCell(mines[0]);
    await guest.openCell(safe[0]);
  }
}

const isOver = async (guest) => (await guest.grid.getAttribute('data-status')) !== 'playing';

test('a race runs from the public list to its replays and a rematch', async ({ newPlayer }) => {
  test.slow();
  const [ann, bob, watcher] = [await newPlayer(), await newPlayer(), await newPlayer(DARK)];
  await ann.openCompete(MARKUP);
  const link = await ann.create('Race', { Level: 'intermediate', Public: true });
  await ann.page.getByText('works only on this computer').click();
  await expect(ann.page.getByText('demine serve --host 0.0.0.0')).toBeVisible();
  await ann.button('Start').click();
  await expect(ann.alert).toContainText('needs two players');

  await watcher.visit('rooms');
  await watcher.page.getByRole('link', { name: MARKUP }).click();
  await bob.join(link, 'Bob');
  await ann.expectAnnounced(/Guest \d{4}.* joined/);
  await expect(bob.page.getByText('works only on this computer')).toHaveCount(0);
  await expectAccessible(ann.page);
  await ann.button('Start').click();
  for (const racer of [ann, bob]) await racer.expectStatus('playing');
  await bob.expectAnnounced(/Starts in \d.* Go!/);
  await expect(bob.page).toHaveTitle('The race has begun · Race · Demine');
  expect(await bob.states()).toEqual(await ann.states());

  await hitProvenMine(bob);
  await expect(watcher.seat('Bob')).toContainText('1 hit');
  await expect(watcher.grid).toHaveCount(0);
  const before = await bob.states();
  await bob.reload();
  await expect.poll(() => bob.states()).toEqual(before);
  await expectAccessible(bob.page);

  await ann.button('Room').click();
  await ann.page.getByLabel('Show the boards').click();
  await ann.closeSettings();
  await watcher.seat('Bob').getByRole('button').click();
  await expect.poll(() => watcher.states()).toEqual(before);

  // Bob finishes first, but the mine costs him the race.
  await playUntilStuck(bob);
  await watcher.expectStatus('won');
  await expect(ann.seat('Bob')).toContainText(/\d\.\d{3} s/);
  await watcher.page.route('**/review', (route) => route.abort(), { times: 1 });
  await playUntilStuck(ann);
  await ann.expectAnnounced('You won. Your place: 1 of 2.');
  await expect(watcher.standings).toContainText([MARKUP, 'Bob']);
  await expect(watcher.standings).toContainText(['Logic alone', '1 mistake']);
  await expect(watcher.page.locator('img[src=x]')).toHaveCount(0);
  await expectAccessible(watcher.page);

  await watcher.standings.first().getByRole('link').click();
  await expect(watcher.page.getByRole('main')).toContainText(MARKUP);
  await watcher.link('Back to the room').click();
  await ann.button('Rematch').click();
  await expect(ann.seat('Bob')).toContainText('seat kept');
  await expect(ann.page.getByRole('figure', { name: 'Wins after 1 game' })).toContainText('1Bob0');
  await bob.button('Join the rematch').click();
  await watcher.page.getByRole('link', { name: 'Watch the rematch' }).click();
  await expect(watcher.seat('Bob')).toBeVisible();
  await bob.expectStatus('playing');
  expect(bob.page.url()).not.toBe(link);
});

test('turns go round until someone has won, through a lost connection', async ({ newPlayer }) => {
  test.slow();
  const [ann, bob, watcher] = [await newPlayer(), await newPlayer(), await newPlayer(DARK)];
  const connection = await bob.interceptSocket();
  await ann.openCompete('Ann');
  const fields = { Level: 'Custom', Width: 5, Height: 5, Mines: 13, 'Time for a turn': '120' };
  const link = await ann.create('Turns', fields);
  await bob.join(link, 'Bob');
  await ann.button('Start').click();
  await ann.expectAnnounced('Your turn.');
  await expect(ann.page).toHaveTitle('Your turn · Turns · Demine');
  await expect(bob.page.locator('.hud')).toContainText(/Ann.*’s turn/);
  await expect(bob.page).toHaveTitle('Turns · Demine');
  await expect(bob.timer).toHaveText(/^(120|1[01]\d|[6-9]\d)$/);
  await bob.click([4, 4]);
  expect(connection.moves).toEqual([]);

  connection.isDown = true;
  await connection.socket.close();
  await expect(bob.alert).toContainText('Reconnecting');
  await ann.openCell([0, 0]);
  connection.isDown = false;
  await expect(bob.alert).toHaveCount(0);
  await watcher.page.goto(link);
  await watcher.ready();
  await expectAccessible(watcher.page);

  for (let mover = ann; ; ) {
    const board = await mover.states();
    for (const guest of [ann, bob]) await expect.poll(() => guest.states()).toEqual(board);
    if (await isOver(mover)) break;
    mover = (await ann.page.locator('.turn.own').isVisible()) ? ann : bob;
    await mover.openCell((await mover.cellsInState('closed'))[0]);
    if (await isOver(mover)) break;
  }
  await expect(watcher.result.getByRole('heading')).toHaveText(/(Ann|Bob).* won/);
  await expect(watcher.standings.first()).toContainText(/([7-9]|1\d) found/);
  await expect(watcher.page.getByRole('gridcell', { name: 'found by' })).not.toHaveCount(0);
});

test('a team clears a board, with pointers, a latecomer and a new host', async ({ newPlayer }) => {
  const [ann, bob, watcher] = [await newPlayer(), await newPlayer(), await newPlayer(PHONE)];
  test.slow();
  await ann.openCompete('Ann');
  const fields = { Level: 'Custom', Width: 6, Height: 6, Mines: 12, Lives: '25' };
  const link = await ann.create('Co-op', fields);
  await ann.button('Start').click();
  await ann.expectStatus('playing');
  await ann.openCell([0, 0]);
  await bob.openCompete('Bob');
  await bob.join(link);
  await watcher.page.goto(link);
  await watcher.ready();

  const [cell] = await bob.cellsInState('closed');
  await bob.flag(cell);
  await ann.expectCell(cell, 'flag');
  await bob.reload();
  await bob.cell(cell).press('f');
  await ann.expectCell(cell, 'closed');
  await bob.page.keyboard.press('s');
  await bob.expectAnnounced('Mines left: 12; 25 lives');
  await bob.point([3, 3]);
  await bob.point([1, 4]);
  const pointerError = async () => {
    const tip = await ann.page.locator('.pointers div').boundingBox();
    const { x, y } = await ann.centre([1, 4]);
    return Math.hypot(tip.x - x, tip.y - y);
  };
  await expect.poll(pointerError).toBeLessThan(8);

  await ann.confirm('Give up');
  await bob.expectAnnounced(/Bob.* is now the host/);
  while (!(await isOver(bob))) await bob.openCell((await bob.cellsInState('closed'))[0]);
  await expect(watcher.result).toContainText('Board cleared');
  const hits = (await bob.cellsInState('exploded')).length;
  await expect(watcher.page.locator('.hud')).toContainText(`${25 - hits} lives`);
  await expectAccessible(watcher.page);
});

test('on a stalled connection input shows at once, and is later sent again', async ({
  newPlayer,
}) => {
  const ann = await newPlayer();
  const connection = await ann.interceptSocket();
  await ann.openCompete('Ann');
  const link = await ann.create('Co-op', {
    Level: 'Custom',
    Width: 255,
    Height: 255,
    Mines: 20000,
  });
  await ann.button('Start').click();
  await ann.expectStatus('playing');
  const [stored, lost, dug] = [
    [120, 127],
    [121, 127],
    [130, 127],
  ];
  const unpressed = await ann.pixel(dug);

  connection.isStalled = 'replies';
  await ann.flag(stored);
  await expect.poll(() => connection.moves.length).toBe(1);
  connection.isStalled = 'both ways';
  await ann.flag(lost);
  await ann.click(dug);
  expect(await ann.cellsInState('flag')).toEqual([stored, lost]);
  await expect(ann.minesLeft).toHaveText('19998');
  await ann.expectCell(dug, 'closed');
  expect(await ann.pixel(dug)).not.toBe(unpressed);

  await expect(ann.alert).toContainText('Reconnecting');
  await ann.page.goto('about:blank');
  connection.isStalled = false;
  await ann.page.goto(link);
  await ann.expectCell(dug, '0');
  const resent = connection.moves.slice(-3);
  expect([resent[0].id, ...resent.map(({ x }) => x)]).toEqual([
    connection.moves[0].id,
    120,
    121,
    130,
  ]);
  const room = await (await ann.page.request.get(link.replace('#room=', 'api/v1/rooms/'))).json();
  expect([stored, lost].map(([x, y]) => room.board[y][x])).toEqual(['F', 'F']);
});

test('a guest races a bot, on a phone, and finds the way back to it', async ({ newPlayer }) => {
  const ann = await newPlayer(PHONE);
  await ann.openCompete();
  await expect(ann.page.getByText('No room is open')).toBeVisible();
  await expectAccessible(ann.page);
  await ann.button('Play a bot').tap();
  await ann.dialog.getByLabel('Level').selectOption('expert');
  await ann.button('Hard').tap();
  await expectAccessible(ann.page);
  await ann.button('Start').tap();
  await expect(ann.seat('Hard bot')).toContainText(/[1-9]\d*%/);
  await expect(ann.seat(/Guest \d{4}/)).toBeVisible();

  await ann.link('All rooms').tap();
  await ann.link('Return to your seat').tap();
  await ann.button('Flag').tap();
  const closed = await ann.cellsInState('closed');
  const cell = closed.find(([x]) => Math.abs(x - 15) < 6);
  await ann.tap(cell);
  await ann.expectCell(cell, 'flag');
});

test('a host removes one player at a time, and a person stays out', async ({ newPlayer }) => {
  const [ann, bob] = [await newPlayer(), await newPlayer()];
  await ann.openCompete();
  const link = await ann.create('Race');
  for (const strength of ['Easy', 'Medium']) {
    await ann.button(strength).click();
    await expect(ann.seat(`${strength} bot`)).toBeVisible();
  }
  await ann.seat('Easy bot').getByRole('button').click();
  await expect(ann.seat('Easy bot')).toHaveCount(0);
  // The second half of a double click, on the row that has moved up.
  await ann.page.mouse.down({ clickCount: 2 });
  await ann.page.mouse.up({ clickCount: 2 });

  await bob.join(link, 'Bob');
  await bob.confirm('Leave', 'Cancel');
  await ann.confirm(/Remove .Bob/, 'Remove');
  await expect(bob.page.getByText('The host has removed you')).toBeVisible();
  await expect(bob.button('Take a seat')).toHaveCount(0);
  await expect(ann.roster.getByRole('listitem')).toContainText(['Guest', 'Medium bot']);

  await ann.page.getByRole('button', { name: 'Change your name' }).click();
  await ann.dialog.getByRole('textbox').clear();
  await ann.button('Save').click();
  await expect(ann.dialog).toContainText('Type a name');
  await ann.button('Cancel').click();
  await ann.button('Start').click();
  await ann.ready();
});

test('in a race of 16 a phone shows the leader and your own place', async ({ newPlayer }) => {
  const [ann, last] = [await newPlayer(), await newPlayer(PHONE)];
  await ann.openCompete('Ann');
  const link = await ann.create('Race', { Level: 'expert' });
  for (let seats = 2; seats < 16; seats++) {
    await ann.button(seats < 15 ? 'Easy' : 'Hard').click();
    await expect(ann.roster.getByRole('listitem')).toHaveCount(seats);
  }
  await last.join(link, 'Zoe');
  await ann.button('Start').click();
  await last.expectStatus('playing');
  for (const name of ['Hard bot', 'Zoe']) await expect(last.seat(name)).toBeInViewport();
  await expect(last.roster.getByRole('listitem')).toHaveCount(4);
  const colours = await last.page
    .locator('.seat-mark')
    .evaluateAll((marks) => marks.map((mark) => getComputedStyle(mark).backgroundColor));
  expect(new Set(colours).size).toBe(16);
  await expectAccessible(last.page);
  await last.button('Room').tap();
  await expect(last.dialog.getByRole('listitem')).toHaveCount(16);
});

test('a lost co-op game shows the same exploded mines after a reload', async ({ newPlayer }) => {
  const ann = await newPlayer();
  await ann.openCompete();
  await ann.create('Co-op', { Level: 'Custom', Width: 9, Height: 9, Mines: 50, Lives: '2' });
  await ann.button('Start').click();
  await ann.expectStatus('playing');
  while (!(await isOver(ann))) await ann.openCell((await ann.cellsInState('closed'))[0]);
  const exploded = await ann.cellsInState('exploded');
  expect(exploded).toHaveLength(2);
  await ann.reload();
  await expect.poll(() => ann.cellsInState('exploded')).toEqual(exploded);
});

test('the daily board has one try, a leaderboard and statistics', async ({ newPlayer }) => {
  await avoidMidnight();
  const ann = await newPlayer();
  const connection = await ann.interceptSocket();
  await ann.openCompete(MARKUP);
  await ann.page.route('**/api/v1/daily', async (route) => {
    const daily = await (await route.fetch()).json();
    await route.fulfill({ json: { ...daily, closes: Date.now() + 600_000 } });
  });
  await ann.page.reload();
  await ann.button('Play today’s board').click();
  await expect(ann.dialog).toContainText(/closes in (9|10) min/);
  await ann.button('Play anyway').click();
  await ann.expectStatus('playing');
  await ann.page.route('**/daily/beginner/*', async (route) => {
    const leaderboard = await (await route.fetch()).json();
    await route.fulfill({ json: { ...leaderboard, closed: true } });
  });
  await playUntilStuck(ann, HUMAN_MS);
  // On arrival, at the end, and on hearing that the day has closed.
  await expect.poll(() => connection.syncs).toBeGreaterThanOrEqual(3);
  await ann.page.unrouteAll({ behavior: 'wait' });
  await expect(listItem(ann.result, MARKUP)).toContainText(/\d\.\d{3} s/);
  await expect(ann.result).toContainText('stay hidden until the day closes');
  await expect(ann.result).toContainText('1 day in a row');
  await ann.button('Share').click();
  await expect(ann.dialog.getByRole('textbox')).toHaveValue(
    /^Demine daily board, .*\n9×9.* 3BV \d+\n.* s\n.*no mine hit\n.*no. 1\n.*#daily=beginner$/,
  );
  await ann.page.keyboard.press('Escape');

  await ann.link('Leaderboard').click();
  await expect(ann.page.getByRole('row', { name: MARKUP })).toContainText('you');
  await expectAccessible(ann.page);
  await ann.button('Earlier day').click();
  await expect(ann.page.getByText('No finishers')).toBeVisible();

  await ann.link('All rooms').click();
  await expect(ann.page.getByRole('link', { name: 'You are no. 1' })).toBeVisible();
  await expect(ann.button('Play today’s board')).toHaveCount(0);
  const totals = ann.page.getByRole('row', { name: 'Daily board' }).getByRole('cell');
  await expect(totals.first()).toHaveText('1');
  await expectAccessible(ann.page);
});

test('refusals are told in the page’s language', async ({ newPlayer }) => {
  const { page, alert } = await newPlayer({ locale: 'zh-CN' });
  await page.goto('/#room=nowhere');
  await expect(alert).toContainText('没有这个房间');
  await page.getByRole('link', { name: '所有房间' }).click();
  await page.getByRole('button', { name: /修改名字: 访客 \d{4}/ }).click();
  await page.getByRole('textbox', { name: '你的名字' }).clear();
  await page.keyboard.press('Enter');
  await expect(alert).toContainText('请输入 1 到 40 个字符的名字');
});
