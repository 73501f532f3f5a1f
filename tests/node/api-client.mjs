/** A client of the multiplayer protocol, for tests. */
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import WebSocket from 'ws';

/** Long enough that only a hang reaches it. */
const TIMEOUT_MS = 60_000;

/** Polls until `probe` gives something. */
export async function until(probe) {
  for (const end = Date.now() + TIMEOUT_MS; Date.now() < end; await sleep(25)) {
    const found = await probe();
    if (found) return found;
  }
  assert.fail(`timed out waiting for ${probe}`);
}

/** In a day's last minute, waits for the next day, since a daily try ends with its day. */
export async function avoidMidnight() {
  const leftMs = new Date().setUTCHours(24, 0, 1, 0) - Date.now();
  if (leftMs < 60_000) await sleep(leftMs);
}

/** A room's WebSocket, with every message that it has received. */
class EventStream {
  messages = [];

  constructor(socket) {
    this.socket = socket;
    this.closed = new Promise((resolve) => socket.on('close', resolve));
    socket.on('message', (text) => this.messages.push(JSON.parse(text)));
  }

  get events() {
    return this.messages.filter(({ time }) => time);
  }

  send(message) {
    this.socket.send(typeof message === 'string' ? message : JSON.stringify(message));
  }

  /** The first message, old or new, that has these fields or passes this test. */
  waitFor(wanted) {
    const hasFields = (message) => Object.entries(wanted).every(([k, v]) => message[k] === v);
    return until(() => this.messages.find(typeof wanted === 'function' ? wanted : hasFields));
  }

  /** Sends a message, and gives the next one of that `type`. */
  ask(message, type) {
    const from = this.messages.length;
    this.send(message);
    return until(() => this.messages.slice(from).find((reply) => reply.type === type));
  }

  async state() {
    return (await this.ask({ type: 'sync' }, 'state')).room;
  }
}

/** Without a token, a spectator. */
export class Player {
  moveCount = 0;

  constructor(url, { id, token } = {}) {
    Object.assign(this, { url, id, token });
  }

  /** The same player at another server. */
  at(url) {
    return Object.assign(new Player(url, this), { moveCount: this.moveCount });
  }

  /** The same player, as a proxy reports them from another address. */
  from(address) {
    return Object.assign(this.at(this.url), { headers: { 'x-forwarded-for': address } });
  }

  /** The path may begin with a method, as in "DELETE /players/me". */
  fetch(path, body) {
    const [, method, rest] = /^(?:([A-Z]+) )?(.*)/s.exec(path);
    const isJson = typeof body === 'object' && !ArrayBuffer.isView(body);
    return fetch(`${this.url}api/v1${rest}`, {
      method: method ?? (body === undefined ? 'GET' : 'POST'),
      headers: { ...this.headers, ...(this.token && { authorization: `Bearer ${this.token}` }) },
      body: isJson ? JSON.stringify(body) : body,
    });
  }

  delete(path) {
    return this.get(`DELETE ${path}`);
  }

  /** A GET, or with a body a POST, that must succeed. */
  async get(path, body) {
    const response = await this.fetch(path, body);
    const reply = await response.json();
    assert.equal(response.status, 200, `${path}: ${JSON.stringify(reply)}`);
    return reply;
  }

  post(path, body = {}) {
    return this.get(path, body);
  }

  /** Checks that a request is refused as in "409 not_playing", and gives the message. */
  async refused(expected, path, body) {
    const response = await this.fetch(path, body);
    const { error, message } = await response.json();
    assert.equal(`${response.status} ${error}`, expected, `${path}: ${message}`);
    assert.ok(message);
    return message;
  }

  /** Gives the new room's path. */
  async create(settings) {
    return `/rooms/${(await this.post('/rooms', settings)).id}`;
  }

  move(room, action, [x, y]) {
    return this.post(`${room}/moves`, { id: `m${this.moveCount++}`, action, x, y });
  }

  async watch(t, room, after = 0) {
    const socket = new WebSocket(`${this.url}api/v1${room}/socket?after=${after}`, {
      headers: this.token ? { authorization: `Bearer ${this.token}` } : {},
    });
    t.after(() => socket.terminate());
    const stream = new EventStream(socket);
    await once(socket, 'open');
    return stream;
  }

  /** Opens closed cells, mines and all, until none is left or the game is over. */
  async clear(room) {
    for (;;) {
      const { board, status } = await this.get(room);
      const [cell] = cellsOf(board, '.');
      if (!cell || status === 'finished') return;
      await this.move(room, 'open', cell);
    }
  }
}

export async function signUp(url, name) {
  return new Player(url, await new Player(url).post('/players', { name }));
}

export const PASSWORD = 'correct horse';

/** Makes an account of a guest, or of a Player with no token. */
export async function makeAccount(guest, name, fields) {
  const reply = await guest.post('/accounts', { name, password: PASSWORD, ...fields });
  return Object.assign(new Player(guest.url, reply), { recoveryCode: reply.recovery_code });
}

export const newAccount = (url, name, fields) => makeAccount(new Player(url), name, fields);

export async function logIn(url, name, password = PASSWORD) {
  return new Player(url, await new Player(url).post('/logins', { name, password }));
}

/** A room with `count` players seated, the host first. */
export async function roomWithPlayers(url, count, settings) {
  const names = Array.from({ length: count }, (_, seat) => `player ${seat}`);
  const players = await Promise.all(names.map((name) => signUp(url, name)));
  const room = await players[0].create(settings);
  for (const guest of players.slice(1)) await guest.post(`${room}/join`);
  return { room, players };
}

/** Gives the path of a race that `player` has cleared, and whose other player has left. */
export async function finishedRace(player) {
  const room = await player.create({ mode: 'race', size: '6x6x4', countdown: 0 });
  const other = await signUp(player.url, 'other racer');
  await other.post(`${room}/join`);
  await player.post(`${room}/start`);
  await until(async () => (await player.get(room)).status === 'playing');
  await player.clear(room);
  await other.post(`${room}/leave`);
  return room;
}

export function cellsOf(board, symbol) {
  return board.flatMap((row, y) =>
    [...row].flatMap((shown, x) => (shown === symbol ? [[x, y]] : [])),
  );
}

/** The board that `events` draw, starting from a closed one. */
export function drawEvents(events, { width, height }) {
  const rows = Array.from({ length: height }, () => Array(width).fill('.'));
  for (const [x, y, symbol] of events.flatMap(({ cells = [] }) => cells)) rows[y][x] = symbol;
  return rows.map((row) => row.join(''));
}
