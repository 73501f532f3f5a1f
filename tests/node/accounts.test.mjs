// Accounts, their names and logins, and a player's own data.
import assert from 'node:assert/strict';
import { it, test } from 'node:test';
import {
  avoidMidnight,
  finishedRace,
  logIn,
  makeAccount,
  newAccount,
  PASSWORD,
  Player,
  signUp,
  until,
} from './api-client.mjs';
import { onBothBackEnds } from './back-ends.mjs';
import { serve } from './support.mjs';

const COOP = { mode: 'coop', size: '5x5x1', public: true };

const shown = ({ name, account }) => `${name} ${account}`;
const replayOf = async (player, room) =>
  Buffer.from(await (await player.fetch(`${room}/replays/0`)).arrayBuffer());

/** Whether a dump has the text, as it is or in hexadecimal. */
const holds = (dump, text) =>
  dump.includes(text) || dump.toLowerCase().includes(Buffer.from(text).toString('hex'));

onBothBackEnds((start) => {
  it('a guest keeps everything in an account, and logs in elsewhere', async (t) => {
    const cluster = await start(t);
    const guest = await signUp(cluster.url(0), 'guest');
    const room = await finishedRace(guest);
    const { statistics } = await guest.get('/players/me');
    const account = await makeAccount(guest, ' Zoë ', { password: 'café crème' });
    assert.equal(account.id, guest.id);
    await guest.refused('409 already_an_account', '/accounts', { name: 'b', password: PASSWORD });

    const phone = await logIn(cluster.url(1), 'ZOË', 'café crème'.normalize('NFD'));
    assert.notEqual(phone.token, account.token);
    const me = await phone.get('/players/me');
    assert.deepEqual([me.id, shown(me), me.statistics], [guest.id, 'Zoë true', statistics]);
    assert.equal((await phone.get(room)).you, 0);

    const anyone = new Player(cluster.url(1));
    assert.equal(shown(await anyone.get(`/players/${guest.id}`)), 'Zoë true');
    await anyone.refused('404 no_such_player', '/players/nobody');
    await anyone.refused('401 bad_login', '/logins', { name: 'Zoë', password: PASSWORD });
    await anyone.refused('401 bad_login', '/logins', { name: 'guest', password: '' });
    await anyone.refused('400 bad_password', '/accounts', { name: 'b', password: 'short' });
    assert.ok(holds(cluster.dump(), '$argon2id$') && !holds(cluster.dump(), 'crème'));
  });

  it('of those who ask for one name at once, one gets it', async (t) => {
    const cluster = await start(t);
    const other = await newAccount(cluster.url(1), 'other');
    const signUps = ['Bob', 'BOB', 'bоb', 'b0b'].map((name, i) =>
      new Player(cluster.url(i))
        .from(`10.0.0.${i}`)
        .fetch('/accounts', { name, password: PASSWORD }),
    );
    const statuses = (await Promise.all(signUps)).map(({ status }) => status);
    assert.deepEqual(statuses.sort(), [200, 409, 409, 409]);
    await other.refused('409 name_taken', '/players/me', { name: 'Bob' });
    assert.equal((await other.post('/players/me', { name: 'OTHER' })).name, 'OTHER');
  });

  it('a rename shows everywhere, and a guest makes way for an account', async (t) => {
    await avoidMidnight();
    const cluster = await start(t);
    const guest = await signUp(cluster.url(0), 'Ann');
    const [race, lobby] = [await finishedRace(guest), await guest.create(COOP)];
    const daily = `/rooms/${(await guest.post('/daily/beginner')).id}`;
    const [day] = (await guest.get(daily)).leaderboard.split('/');
    await until(async () => (await guest.get(daily)).status === 'playing');
    await guest.clear(daily);

    const viewer = new Player(cluster.url(1));
    const expectName = async (name, isAccount) => {
      const [listed] = (await viewer.get('/rooms')).rooms;
      const created = await (await viewer.watch(t, race)).waitFor({ type: 'create' });
      const places = [
        (await viewer.get(race)).players[0],
        (await viewer.get(`/daily/beginner/${day}`)).entries[0],
        { name: listed.host_name, account: listed.host_account },
        created.player,
      ];
      assert.deepEqual(places.map(shown), Array(4).fill(`${name} ${isAccount}`));
      assert.ok((await replayOf(viewer, race)).includes(name));
    };
    await expectName('Ann', false);
    await newAccount(cluster.url(1), 'аnn');
    await expectName('Ann (guest)', false);
    assert.equal((await viewer.post('/players', { name: 'ANN' })).name, 'ANN (guest)');

    const stream = await viewer.watch(t, lobby);
    await stream.state();
    await makeAccount(guest, 'Annabel');
    await stream.waitFor(({ room }) => room?.players?.[0].name === 'Annabel');
    await expectName('Annabel', true);
  });

  it('an ended login stops working, and its sockets close', async (t) => {
    const cluster = await start(t);
    const laptop = await newAccount(cluster.url(0), 'Ann', { device: 'laptop' });
    const [phone, tablet] = [
      await logIn(cluster.url(1), 'Ann'),
      await logIn(cluster.url(1), 'Ann'),
    ];
    const room = await laptop.create(COOP);
    const [kept, byHeader] = [await laptop.watch(t, room), await phone.watch(t, room)];
    const byMessage = await new Player(cluster.url(1)).watch(t, room);
    byMessage.send({ token: tablet.token });
    await byMessage.state();

    const { logins } = await phone.get('/logins');
    assert.deepEqual(
      logins.map(({ device }) => device),
      [null, null, 'laptop'],
    );
    const { id } = logins.find(({ current }) => current);
    await (await signUp(cluster.url(), 'Eve')).refused('404 not_found', `DELETE /logins/${id}`);
    await laptop.delete(`/logins/${id}`);
    assert.equal(await byHeader.closed, 1008);
    await phone.refused('401 bad_token', '/players/me');
    await tablet.delete('/logins/current');
    assert.equal(await byMessage.closed, 1008);
    assert.equal((await kept.state()).you, 0);
  });

  it('a new password or a recovery ends the other logins and the old code', async (t) => {
    const cluster = await start(t);
    const anyone = new Player(cluster.url(1));
    const owner = await newAccount(cluster.url(0), 'Ann');
    const thief = await logIn(cluster.url(1), 'Ann');
    const change = { password: PASSWORD, new_password: 'second password' };
    await owner.refused('403 wrong_password', '/players/me/password', { ...change, password: '' });
    const { recovery_code: code } = await owner.post('/players/me/password', change);
    await thief.refused('401 bad_token', '/players/me');
    await owner.get('/players/me');

    const recovery = { name: 'ann', password: 'third password' };
    await anyone.refused('401 bad_code', '/recoveries', { ...recovery, code: owner.recoveryCode });
    const typed = ` ${code.toUpperCase().replaceAll('-', ' ')}\n`;
    assert.equal((await anyone.post('/recoveries', { ...recovery, code: typed })).id, owner.id);
    await anyone.refused('401 bad_code', '/recoveries', { ...recovery, code });
    await owner.refused('401 bad_token', '/players/me');
    await logIn(cluster.url(0), 'Ann', recovery.password);
  });

  it("a player's rooms come newest first, in pages", async (t) => {
    const cluster = await start(t);
    const [player, other] = [await signUp(cluster.url(0), 'a'), await signUp(cluster.url(1), 'b')];
    const rooms = [await finishedRace(player)];
    for (let i = 0; i < 50; i++) rooms.unshift(await player.create(COOP));
    const left = await other.create(COOP);
    await player.post(`${left}/join`);
    await player.post(`${left}/leave`);
    await player.post(`${rooms[0]}/start`);

    const first = await player.get('/players/me/rooms');
    const last = await player.get(`/players/me/rooms?before=${first.next}`);
    assert.deepEqual(
      [...first.rooms, ...last.rooms].map(({ id }) => `/rooms/${id}`),
      rooms,
    );
    assert.deepEqual([first.rooms[0].status, first.rooms[0].result], ['playing', null]);
    const [{ mode, status, result }] = last.rooms;
    assert.deepEqual([mode, status, result.completed, last.next], ['race', 'finished', true, null]);
    const unfinished = await player.get('/players/me/rooms?unfinished=1');
    assert.deepEqual(unfinished, { ...first, next: null });
    await player.refused('400 bad_request', '/players/me/rooms?before=x');
  });

  it("an account's games outlast a guest's, until it is deleted with its name", async (t) => {
    const cluster = await start(t);
    const [early, guest] = [
      await signUp(cluster.url(), 'Ferdinand'),
      await signUp(cluster.url(), 'g'),
    ];
    const [kept, dropped] = [await finishedRace(early), await finishedRace(guest)];
    const account = await makeAccount(early, 'Wilhelmina');
    const expire = async (room) => {
      await cluster.kill(0);
      await cluster.start(0);
      await until(async () => (await new Player(cluster.url()).fetch(room)).status === 404);
    };
    cluster.sql('UPDATE rooms SET expires_ms = number');
    await expire(dropped);
    const owner = account.at(cluster.url());
    assert.equal((await owner.get(kept)).status, 'finished');

    const { results, rooms, logins, name } = await owner.get('/players/me/export');
    assert.deepEqual([name, `/rooms/${results[0].room}`], ['Wilhelmina', kept]);
    assert.deepEqual([rooms.length, logins.length], [1, 1]);

    const lobby = await owner.create(COOP);
    const stream = await owner.at(cluster.url(1)).watch(t, lobby);
    await owner.delete('/players/me');
    assert.equal(await stream.closed, 1008);
    const viewer = new Player(cluster.url(1));
    assert.equal(shown((await viewer.get(lobby)).players[0]), 'Former player false');
    await viewer.refused('404 no_such_player', `/players/${owner.id}`);
    const dump = cluster.dump();
    assert.deepEqual(
      ['Ferdinand', 'Wilhelmina'].filter((each) => holds(dump, each)),
      [],
    );
    await expire(kept);
    await newAccount(cluster.url(), 'Wilhelmina');
  });
});

test('wrong passwords are limited for whoever sends them, and never for the owner', async (t) => {
  const { url } = await serve(t);
  const owner = await newAccount(url, 'Ann');
  const guesser = new Player(url);
  const guess = () => guesser.fetch('/logins', { name: 'Ann', password: 'a wrong guess' });
  const statuses = (await Promise.all(Array.from({ length: 30 }, guess))).map((it) => it.status);
  assert.deepEqual([...new Set(statuses)].sort(), [401, 429]);

  await guesser.from('10.0.0.2').post('/logins', { name: 'Ann', password: PASSWORD });
  const { recovery_code: code } = await owner.post('/players/me/recovery-code', {
    password: PASSWORD,
  });
  await guesser.post('/recoveries', { name: 'Ann', code, password: PASSWORD });
});
