/** The protocol is frozen: what is sent is what was promised, and the manual has all of it. */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { avoidMidnight, cellsOf, newAccount, roomWithPlayers, until } from './api-client.mjs';
import { newSqliteFile } from './cluster.mjs';
import { beginRanked, winAtHumanSpeed } from './ranked-games.mjs';
import { output, ROOT, scrape, serve } from './support.mjs';

const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const PROMISED = read('tests/fixtures/protocol.txt').trim().split('\n');

const typeOf = (value) => (Array.isArray(value) ? 'list' : typeof value);

/** Lines such as "room.players.name string". Null and the items of a list add none of their own. */
function fieldsOf(value, path) {
  if (Array.isArray(value)) return value.flatMap((item) => fieldsOf(item, path));
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([name, inner]) =>
    inner === null
      ? []
      : [`${path}.${name} ${typeOf(inner)}`, ...fieldsOf(inner, `${path}.${name}`)],
  );
}

class FieldCollector {
  lines = new Set();

  note(path, value) {
    for (const line of fieldsOf(value, path)) this.lines.add(line);
    return value;
  }

  /** `route` is written as in the manual, and `path` fills it in. */
  async call(player, route, path, body) {
    const reply = await player.get(path, route.startsWith('POST') ? (body ?? {}) : undefined);
    this.lines.add(route);
    return this.note(route === 'GET /rooms/ID' ? 'room' : `${route} `, reply);
  }

  inRoom(player, route, room, body) {
    return this.call(player, route, route.split(' ')[1].replace('/rooms/ID', room), body);
  }

  async addMessages(stream) {
    await stream.state();
    for (const message of stream.messages) {
      this.lines.add(`type ${message.type}`);
      if (message.type === 'state') this.note('room', message.room);
      else this.note(message.time ? 'event' : message.type, message);
    }
  }
}

async function playRace(t, collector, url) {
  const { players } = await roomWithPlayers(url, 2, { mode: 'coop' });
  const [host, guest] = players;
  const settings = { mode: 'race', size: '8x8x12', countdown: 1, public: true };
  const room = `/rooms/${(await collector.call(host, 'POST /rooms', '/rooms', settings)).id}`;
  const stream = await host.watch(t, room);
  await collector.inRoom(guest, 'POST /rooms/ID/join', room);
  await collector.inRoom(host, 'POST /rooms/ID/boards', room, { open: true });
  await collector.call(host, 'GET /rooms', '/rooms');
  await collector.inRoom(host, 'POST /rooms/ID/start', room);
  await stream.waitFor({ type: 'go' });
  await collector.inRoom(host, 'GET /rooms/ID', room);
  await host.clear(room);
  await collector.inRoom(guest, 'POST /rooms/ID/leave', room);
  await collector.inRoom(host, 'GET /rooms/ID/review', room);
  const next = await collector.inRoom(host, 'POST /rooms/ID/rematch', room);
  await collector.addMessages(await host.watch(t, `/rooms/${next.id}`));
  await collector.call(host, 'GET /players/me', '/players/me');
  await collector.call(host, 'POST /players/me', '/players/me', { name: 'renamed' });
  await collector.call(host, 'POST /players', '/players', { name: 'new' });
  await collector.addMessages(stream);
}

async function playTurns(t, collector, url) {
  const { room, players } = await roomWithPlayers(url, 1, { mode: 'turns', turn_time: 600 });
  const [host] = players;
  const stream = await host.watch(t, room);
  await collector.inRoom(host, 'POST /rooms/ID/bots', room, { strength: 'easy' });
  await host.post(`${room}/start`);
  await collector.inRoom(host, 'GET /rooms/ID', room);
  await host.post(`${room}/leave`);
  await collector.addMessages(stream);
}

async function playCoop(t, collector, url) {
  const { room, players } = await roomWithPlayers(url, 2, { mode: 'coop' });
  const [stream, other] = await Promise.all(players.map((player) => player.watch(t, room)));
  await players[0].post(`${room}/start`);
  const [[x, y]] = cellsOf((await stream.state()).board, '.');
  const move = { id: 'a', action: 'flag', x, y };
  await collector.inRoom(players[0], 'POST /rooms/ID/moves', room, move);
  await stream.ask(move, 'ack');
  await stream.ask({ ...move, id: 'b', x: 99 }, 'error');
  await stream.ask({ type: 'ping' }, 'pong');
  other.send({ type: 'pointer', x, y });
  await stream.waitFor({ type: 'pointer' });
  await collector.addMessages(stream);
}

async function playDaily(collector, url) {
  await avoidMidnight();
  const [player] = (await roomWithPlayers(url, 1, { mode: 'coop' })).players;
  const { id } = await collector.call(player, 'POST /daily/LEVEL', '/daily/beginner');
  const room = `/rooms/${id}`;
  await until(async () => (await player.get(room)).status === 'playing');
  await player.clear(room);
  const [day] = (await collector.inRoom(player, 'GET /rooms/ID', room)).leaderboard.split('/');
  await collector.call(player, 'GET /daily/LEVEL/DAY', `/daily/beginner/${day}`);
  await collector.call(player, 'GET /daily', '/daily');
  await collector.call(player, 'GET /server', '/server');
}

async function playRanked(collector, url, store) {
  const player = await newAccount(url, 'ranked');
  const sql = (text) => output('sqlite3', ['-cmd', '.timeout 5000', store, text]).trim();
  const room = await winAtHumanSpeed(player, await beginRanked({ sql, store }, player));
  await collector.inRoom(player, 'GET /rooms/ID', room);
  await collector.call(player, 'GET /rooms/ID/result', `${room}/result`);
  await collector.call(player, 'GET /leaderboards/LEVEL', '/leaderboards/beginner');
}

async function playRated(t, collector, url) {
  const players = await Promise.all(['Pia', 'Pat'].map((name) => newAccount(url, name)));
  const pair = (player) => collector.call(player, 'POST /pairings', '/pairings', { mode: 'turns' });
  await pair(players[0]);
  const room = `/rooms/${(await pair(players[1])).id}`;
  const stream = await players[0].watch(t, room);
  await stream.waitFor({ type: 'start' });
  await stream.ask({ type: 'say', phrase: 'hello' }, 'say');
  await players[1].post(`${room}/leave`);
  await collector.addMessages(stream);
  const { ratings } = await players[0].get(`/players/${players[0].id}`);
  collector.note('GET /players/ID ', { ratings: { turns: ratings.turns } });
}

async function playTournament(collector, url) {
  const player = await newAccount(url, 'Tom');
  const call = (route, path, body) => collector.call(player, route, path, body);
  const schedule = async (starts) => {
    const { id } = await call('POST /tournaments', '/tournaments', {
      title: 'Cup',
      size: '8x8x8',
      starts,
    });
    await player.post(`/tournaments/${id}/join`);
    return () => call('GET /tournaments/ID', `/tournaments/${id}`);
  };
  await (await schedule(Date.now() + 50_000))();
  const read = await schedule(Date.now());
  const room = `/rooms/${await until(async () => (await read()).room)}`;
  await player.clear(room);
  await collector.inRoom(player, 'GET /rooms/ID', room);
  await read();
  await call('GET /tournaments', '/tournaments');
}

// The other tests name the error codes, the two routes that give no JSON, and the events of timers.
test('the routes, fields and metrics are those that were promised', async (t) => {
  const store = newSqliteFile(t);
  const { url } = await serve(t, ['--store', store, '--limits', 'moves=100000']);
  const collector = new FieldCollector();
  const games = [playRace, playTurns, playCoop, playRated].map((play) => play(t, collector, url));
  await Promise.all([
    ...games,
    playTournament(collector, url),
    playDaily(collector, url),
    playRanked(collector, url, store),
  ]);
  const body = await scrape(url);
  for (const [, line] of String(body).matchAll(/^# TYPE (.*)/gm)) collector.lines.add(line);
  assert.deepEqual([...collector.lines].sort(), PROMISED);
});

test('the manual has each of them', () => {
  const manual = read('docs/protocol.md') + read('docs/hosting.md');
  for (const line of PROMISED) {
    const [, name] = /\.(\w+) \w+$/.exec(line) ??
      /^(?:type |demine_)(\w+)/.exec(line) ?? [line, line];
    assert.match(manual, new RegExp(`["\`]${name}["\`]`), line);
  }
});
