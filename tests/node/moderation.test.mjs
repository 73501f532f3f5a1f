// What administrators can do, from the command and through the routes.
import assert from 'node:assert/strict';
import { copyFileSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { it, test } from 'node:test';
import {
  avoidMidnight,
  logIn,
  makeAccount,
  newAccount,
  PASSWORD,
  Player,
  signUp,
  until,
} from './api-client.mjs';
import { onBothBackEnds } from './back-ends.mjs';
import { newSqliteFile, startCluster } from './cluster.mjs';
import { fixturePath } from './store-fixtures.mjs';
import { assertRefused, DEMINE, jsonLines, output, run, scratchFolder } from './support.mjs';

const admin = ({ store }, ...words) =>
  jsonLines(output(DEMINE, ['admin', '--store', store, '--json', ...words]));

/** Gives the path of the leaderboard. */
async function playDaily(players) {
  await avoidMidnight();
  const rooms = await Promise.all(
    players.map(async (player) => {
      const room = `/rooms/${(await player.post('/daily/beginner')).id}`;
      await until(async () => (await player.get(room)).status === 'playing');
      await player.clear(room);
      return player.get(room);
    }),
  );
  return `/daily/beginner/${rooms[0].leaderboard.split('/')[0]}`;
}

onBothBackEnds((start) => {
  it("the command's ban closes sockets on every node, until it is undone", async (t) => {
    const cluster = await start(t);
    const player = await newAccount(cluster.url(0), 'Rude');
    const room = await player.create({ mode: 'coop' });
    const streams = await Promise.all([0, 1].map((i) => player.at(cluster.url(i)).watch(t, room)));
    const spectator = await new Player(cluster.url(1)).watch(t, room);
    await spectator.state();

    admin(cluster, 'ban', 'rude', '--reason', 'insults');
    for (const stream of streams) {
      assert.equal(await stream.closed, 1008);
      assert.equal(stream.messages.at(-1).error, 'banned');
    }
    await player.refused('403 banned', `${room}/start`, {});
    await new Player(cluster.url(1)).refused('403 banned', '/logins', {
      name: 'Rude',
      password: PASSWORD,
    });

    admin(cluster, 'rename', player.id, 'Polite');
    await spectator.waitFor(({ room: state }) => state?.players?.[0].name === 'Polite');
    admin(cluster, 'unban', 'Polite');
    await player.post(`${room}/start`);

    const [{ password }] = admin(cluster, 'reset-password', 'Polite');
    await player.refused('401 bad_token', '/players/me');
    await logIn(cluster.url(1), 'Polite', password);
    assert.deepEqual(
      admin(cluster, 'log').map(({ actor, action, name, detail }) =>
        [actor, action, name, detail].join(),
      ),
      [
        'command,reset-password,Polite,',
        'command,unban,Polite,',
        'command,rename,Polite,"Rude" to "Polite"',
        'command,ban,Polite,insults',
      ],
    );
    admin(cluster, 'delete', 'Polite');
    assert.doesNotMatch(JSON.stringify(admin(cluster, 'log')), /Rude|Polite/);
  });

  it('a player keeps the name that an administrator chose for 30 days', async (t) => {
    const cluster = await start(t);
    const [boss, rude] = await Promise.all(
      ['Boss', 'Rude'].map((n) => newAccount(cluster.url(), n)),
    );
    admin(cluster, 'grant-admin', 'Boss');
    for (const [player, name] of [
      ['Rude', 'Polite'],
      ['Boss', 'Chair'],
    ])
      await boss.post('/admin/rename', { player, name });
    await rude.refused('403 name_locked', '/players/me', { name: 'Rude' });
    await rude.post('/players/me', { name: 'Polite' });
    await boss.post('/players/me', { name: 'Boss' });
    cluster.sql(`UPDATE moderation_log SET time_ms = time_ms - ${31 * 86_400_000}`);
    await rude.post('/players/me', { name: 'Reformed' });
  });

  it("a reset password lets an owner in who shares a guesser's address", async (t) => {
    const cluster = await start(t);
    await newAccount(cluster.url(), 'Ann');
    const guess = () => new Player(cluster.url()).fetch('/logins', { name: 'Ann', password: 'x' });
    // One at a time, guesses on a busy machine can be slower than the limit refills.
    const guessUntilRefused = async () => {
      const replies = await Promise.all(Array.from({ length: 30 }, guess));
      assert.ok(replies.some(({ status }) => status === 429));
    };
    await guessUntilRefused();
    const [{ password }] = admin(cluster, 'reset-password', 'Ann');
    for (let i = 0; i < 3; i++) assert.equal((await guess()).status, 401);
    const ann = await logIn(cluster.url(), 'Ann', password);
    await ann.post('/players/me/password', { password, new_password: PASSWORD });
    await guessUntilRefused();
  });

  it('a removed result takes its game out of the ratings, exactly once', async (t) => {
    const cluster = await start(t);
    const [ann, bob] = await Promise.all(['Ann', 'Bob'].map((n) => newAccount(cluster.url(), n)));
    const annWins = async () => {
      const room = await ann.create({ mode: 'turns', size: '9x9x10' });
      await bob.post(`${room}/join`);
      await ann.post(`${room}/start`);
      await bob.post(`${room}/leave`);
      return room.slice('/rooms/'.length);
    };
    const ratingOf = async (player) => {
      const { turns } = (await player.get('/players/me')).ratings;
      return turns && [turns.rating, turns.games];
    };
    const ratings = () => Promise.all([ann, bob].map(ratingOf));
    const [first, second] = [await annWins(), await annWins()];
    const whole = await ratings();
    const withoutFirst = [
      [whole[0][0] - 162, 1],
      [whole[1][0] + 162, 1],
    ];

    for (const [expected, action, ...player] of [
      [whole, 'show-result'],
      [withoutFirst, 'remove-result', 'Ann'],
      [withoutFirst, 'remove-result'],
      [withoutFirst, 'show-result', 'Ann'],
      [whole, 'show-result', 'Bob'],
      [withoutFirst, 'remove-result', 'Ann'],
    ]) {
      admin(cluster, action, first, ...player);
      assert.deepEqual(await ratings(), expected, `${action} ${player}`);
    }
    assert.equal((await bob.get('/players/me/rooms')).rooms[1].result.rating_change, null);
    const { rating_changes } = await bob.get('/players/me/export');
    assert.deepEqual(
      rating_changes.map(({ room }) => room),
      [second],
    );

    await ann.delete('/players/me');
    admin(cluster, 'remove-result', first);
    assert.deepEqual(await ratingOf(bob), withoutFirst[1]);
    admin(cluster, 'remove-result', second);
    assert.equal(await ratingOf(bob), undefined);
  });

  it('a leaderboard leaves out what is removed or banned, and reports close', async (t) => {
    const cluster = await start(t);
    const [boss, cheat] = [
      await newAccount(cluster.url(0), 'Boss'),
      await signUp(cluster.url(1), 'Cheat'),
    ];
    admin(cluster, 'grant-admin', 'Boss');
    const board = await playDaily([boss, cheat]);
    const listed = async () =>
      (await boss.get(board)).entries
        .map(({ name }) => name)
        .sort()
        .join();
    const { result } = (await boss.get(board)).entries.find(({ name }) => name === 'Cheat');

    await boss.post('/reports', { result, reason: 'first' });
    await boss.post('/reports', { result, reason: 'too fast' });
    await boss.refused('404 no_such_result', '/reports', { result: 999 });
    const [report, ...others] = (await boss.get('/admin/reports')).reports;
    assert.deepEqual(
      [report.name, report.state, report.reporter_name, report.reason, others],
      ['Cheat', 'shown', 'Boss', 'too fast', []],
    );

    await boss.post('/admin/ban', { player: cheat.id });
    assert.equal(await listed(), 'Boss');
    await boss.post('/admin/show-result', { result });
    assert.deepEqual([await listed(), admin(cluster, 'reports')], ['Boss', []]);
    await boss.post('/admin/unban', { player: cheat.id });
    assert.equal(await listed(), 'Boss,Cheat');

    assert.deepEqual(admin(cluster, 'remove-result', report.room, cheat.id), [{ results: 1 }]);
    for (const action of ['ban', 'unban'])
      await boss.post(`/admin/${action}`, { player: cheat.id });
    assert.equal((await cheat.get(board)).entries.length, 1);
    assert.deepEqual((await cheat.get('/players/me')).statistics, {});
    assert.deepEqual(
      admin(cluster, 'removed').map((each) => [each.result, each.room, each.name]),
      [[result, report.room, 'Cheat']],
    );
    assert.match(output(DEMINE, ['admin', '--store', cluster.store, 'removed']), /:\d\dZ /);
    assert.deepEqual((await boss.get(`/admin/removed?after=${result}`)).removed, []);
    await boss.post('/admin/show-result', { result });
    assert.deepEqual([await listed(), admin(cluster, 'removed')], ['Boss,Cheat', []]);

    await boss.refused('409 own_account', '/admin/ban', { player: 'Boss' });
    await boss.refused('409 not_an_account', '/admin/grant-admin', { player: cheat.id });
    await boss.refused('404 not_found', '/admin/ban');
    assert.equal((await boss.get('/admin/log')).log[0].actor_name, 'Boss');
    admin(cluster, 'revoke-admin', 'Boss');
    await boss.refused('403 not_admin', '/admin/log');
  });

  it('an invitation lets in as many as it says', async (t) => {
    const cluster = await start(t);
    const anyone = new Player(cluster.url(0));
    admin(cluster, 'require-invitation', 'accounts');
    const guest = await signUp(anyone.url, 'guest');
    await guest.refused('403 invitation_needed', '/accounts', { name: 'a', password: PASSWORD });

    admin(cluster, 'require-invitation', 'everyone');
    await anyone.refused('403 invitation_needed', '/players', { name: 'a' });
    const [{ code }] = admin(cluster, 'invite', '--uses', '2');
    const tries = [0, 1, 0, 1].map((node) =>
      anyone.at(cluster.url(node)).fetch('/players', { name: 'a', invitation: code.toUpperCase() }),
    );
    const admitted = (await Promise.all(tries)).filter(({ ok }) => ok);
    assert.equal(admitted.length, 2);
    await makeAccount(new Player(anyone.url, await admitted[0].json()), 'a');

    const [[withdrawn], [kept]] = [admin(cluster, 'invite'), admin(cluster, 'invite')];
    admin(cluster, 'uninvite', withdrawn.id);
    assert.deepEqual(
      admin(cluster, 'invitations').map(({ id }) => id),
      [kept.id],
    );
    await anyone.refused('403 bad_invitation', '/players', {
      name: 'a',
      invitation: withdrawn.code,
    });
    await makeAccount(guest, 'b', { invitation: kept.code });
    assert.equal(admin(cluster, 'players').length, 3);
  });

  it('the list of players is whole, however long, and can be searched', async (t) => {
    const cluster = await start(t);
    await Promise.all(Array.from({ length: 130 }, (_, i) => signUp(cluster.url(i), `p ${i % 2}`)));
    const { id } = await signUp(cluster.url(), 'Big ВОВ');
    assert.equal(new Set(admin(cluster, 'players').map((player) => player.id)).size, 131);
    for (const search of ['big', id]) {
      assert.deepEqual(
        admin(cluster, 'players', search).map((player) => player.id),
        [id],
      );
    }
  });

  it('a backup is private, holds the players, and replaces no file', async (t) => {
    const cluster = await start(t);
    await signUp(cluster.url(), 'kept');
    const file = join(scratchFolder(t), 'backup');
    admin(cluster, 'backup', file);
    assert.equal(statSync(file).mode & 0o777, 0o600);
    assertRefused(['admin', '--store', cluster.store, 'backup', file], 1, /exists/);
    assert.deepEqual(readdirSync(dirname(file)), ['backup']);
    assert.equal(admin(cluster, 'log')[0].action, 'backup');
    if (cluster.store.startsWith('postgres')) {
      assert.ok(
        output('pg_restore', ['--file=-', file]).includes(Buffer.from('kept').toString('hex')),
      );
    } else {
      assert.equal(admin({ store: file }, 'players')[0].name, 'kept');
    }
  });
});

test('the command makes no store and migrates none, but backs up an old one', (t) => {
  const store = newSqliteFile(t);
  assertRefused(['admin', '--store', store, 'players'], 1, /No such file/);
  assertRefused(['admin', '--store', store, 'backup', `${store}.copy`], 1, /cannot back up/);
  assert.deepEqual(readdirSync(dirname(store)), []);

  copyFileSync(fixturePath('version-1.db'), store);
  assertRefused(['admin', '--store', store, 'players'], 1, /"demine serve" on it first/);
  assert.equal(run(DEMINE, ['admin', '--store', store, 'backup', `${store}.copy`]).status, 0);
  assert.equal(output('sqlite3', [`${store}.copy`, 'SELECT count(*) FROM players']), '2\n');
  assert.deepEqual(readFileSync(store), readFileSync(fixturePath('version-1.db')));
});

test('the command names what is wrong, and prints names as text', async (t) => {
  const { store, nodes } = await startCluster(t, newSqliteFile(t));
  const { id } = await signUp(nodes[0].url, 'a');
  for (const [words, status, cause] of [
    [[], 2, /name an action/],
    [['dig'], 2, /unknown action "dig"/],
    [['rename', id], 2, /rename needs "name"/],
    [['ban', id, 'now'], 2, /unexpected argument "now"/],
    [['ban', id, '--uses=2'], 2, /ban takes no --uses/],
    [['ban', 'a'], 1, /no such player/],
    [['rename', id, '\x1b[2J'], 1, /without control characters/],
    [['invite', '--uses=0'], 1, /from 1 to/],
    [['reset-password', id], 1, /is a guest/],
  ]) {
    assertRefused(['admin', '--store', store, ...words], status, cause);
  }
  assert.deepEqual(admin({ store }, 'log'), []);

  output('sqlite3', [
    '-cmd',
    '.timeout 5000',
    store,
    'UPDATE players SET name = char(27, 155, 8238, 38647)',
  ]);
  const table = output(DEMINE, ['admin', '--store', store, 'players']);
  assert.match(table, new RegExp(`^id +name +account.*\n${id}  \\?\\?\\?雷  no `));
  assert.doesNotMatch(
    output(DEMINE, ['admin', '--store', store, 'players', '--json']),
    /[\u009b\u202e]/,
  );
});
