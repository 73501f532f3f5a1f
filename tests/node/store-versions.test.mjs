// Stores from earlier releases open. Those from later ones, and other files, are left untouched.
import assert from 'node:assert/strict';
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { avoidMidnight, newAccount, Player } from './api-client.mjs';
import { newSqliteFile, startCluster } from './cluster.mjs';
import { startPostgres } from './postgres.mjs';
import { fixturePath, readStoredData } from './store-fixtures.mjs';
import { output, serve } from './support.mjs';

/** In the header of an SQLite file. */
const [USER_VERSION_AT, APPLICATION_ID_AT] = [60, 68];
const NEWER = /from a newer release: its schema has version 1000/;

const fixtures = (ending) => readdirSync(fixturePath('')).filter((name) => name.endsWith(ending));
const about = (name) => JSON.parse(readFileSync(fixturePath(`${name}.json`)));

async function expectStoredData(cluster, name) {
  const { keys, expected } = about(name);
  // Release 1.0 took a daily try that hit mines for a win, and the migration corrects that.
  expected.games = expected.games.map((line) =>
    line.replace(/^(daily games=1) wins=1( .* mines=[1-9])/, '$1 wins=0$2'),
  );
  // It also kept in each room the name that a player had on joining it.
  const [coop] = expected.rooms;
  coop.players[0] = coop.players[0].replace('player 0', expected.name);
  for (const { url } of cluster.nodes) assert.deepEqual(await readStoredData(url, keys), expected);

  const player = new Player(cluster.url(), keys);
  const own = (await player.get('/players/me/rooms')).rooms;
  assert.deepEqual(own.map(({ id }) => `/rooms/${id}`).sort(), [...keys.rooms].sort());
  const { id } = await player.post(`${keys.rooms[0]}/rematch`);
  assert.equal((await player.get(keys.rooms[0])).next_room, id);

  await newAccount(cluster.url(), expected.name.toUpperCase());
  assert.equal((await player.get('/players/me')).name, `${expected.name} (guest)`);
  await player.delete('/players/me');
}

async function expectRefused(t, store, cause, snapshot) {
  const before = snapshot();
  const { url, ended } = await serve(t, ['--store', store]);
  assert.equal(url, undefined);
  const { status, stderr } = await ended;
  assert.match(stderr, cause);
  assert.equal(status, 1);
  assert.deepEqual(snapshot(), before);
}

describe('an SQLite file', () => {
  function copyOf(t, name) {
    const file = newSqliteFile(t);
    copyFileSync(fixturePath(name), file);
    return file;
  }

  function patch(file, at) {
    const bytes = readFileSync(file);
    bytes.writeUInt32BE(1000, at);
    writeFileSync(file, bytes);
    return file;
  }

  /** The -shm file is only an index of the log, which any reader makes anew. */
  function expectUntouched(t, file, cause) {
    const folder = dirname(file);
    const read = (name) => [name, name.endsWith('-shm') || readFileSync(join(folder, name))];
    return expectRefused(t, file, cause, () => readdirSync(folder).map(read));
  }

  for (const name of fixtures('.db')) {
    it(`${name} keeps its players, games and results`, async (t) => {
      const cluster = await startCluster(t, copyOf(t, name));
      await expectStoredData(cluster, name);
      await cluster.kill(0, 'SIGTERM');
      const file = readFileSync(cluster.store);
      assert.deepEqual(
        ['Zoë', 'player 0'].filter((name) => file.includes(name)),
        [],
      );
    });
  }

  it("shows the host's present name in a listing of release 1.0", async (t) => {
    const file = copyOf(t, 'version-1.db');
    const listing = JSON.stringify({ id: 'a', host_name: 'player 0', players: 2 });
    output('sqlite3', [file, `UPDATE rooms SET listing = '${listing}' WHERE number = 1`]);
    const { rooms } = await new Player((await startCluster(t, file)).url()).get('/rooms');
    assert.deepEqual(rooms, [{ id: 'a', players: 2, host_name: 'Zoë', host_account: false }]);
    assert.equal(
      output('sqlite3', [file, 'SELECT max(listing) FROM rooms']),
      '{"id":"a","players":2}\n',
    );
  });

  it('keeps each best win of version 6 on its own leaderboard', async (t) => {
    const file = copyOf(t, 'version-6.db');
    output('sqlite3', [
      file,
      `UPDATE results SET bbbv = 10, clicks = 10;
       INSERT INTO bests SELECT player, 'expert', 0, 1, 0, 5, number, 1 FROM results LIMIT 1`,
    ]);
    const reader = new Player((await startCluster(t, file)).url());
    const count = async (board) => (await reader.get(`/leaderboards/${board}`)).entries.length;
    assert.equal(await count('expert?period=all&by=bbbv_per_s'), 1);
    assert.equal(await count('expert?period=all&by=time'), 0);
    assert.equal(await count('beginner?period=all&by=bbbv_per_s'), 0);
  });

  it('from a newer release is refused untouched', (t) =>
    expectUntouched(t, patch(copyOf(t, 'version-1.db'), USER_VERSION_AT), NEWER));

  it('that a newer release left with a log is refused untouched', async (t) => {
    // A migration would put the file's header in the log, where the patch does not reach.
    const latest = fixtures('.db').at(-1);
    const cluster = await startCluster(t, copyOf(t, latest));
    await new Player(cluster.url(), about(latest).keys).post('/players/me', {
      name: 'Zed',
    });
    await cluster.kill(0);
    assert.ok(readFileSync(`${cluster.store}-wal`).includes('Zed'));
    await expectUntouched(t, patch(cluster.store, USER_VERSION_AT), NEWER);
  });

  it("that is another program's is refused untouched", (t) =>
    expectUntouched(t, patch(copyOf(t, 'version-1.db'), APPLICATION_ID_AT), /another program's/));

  it('that is no database is refused untouched', async (t) => {
    for (const text of ['x', 'Dear diary,\n', 'Dear diary,\n'.repeat(1000)]) {
      const file = newSqliteFile(t);
      writeFileSync(file, text);
      await expectUntouched(t, file, /not a database/);
    }
  });
});

describe('a PostgreSQL database', () => {
  let postgres;
  before(async () => {
    postgres = await startPostgres();
  });
  after(() => postgres.remove());

  function copyOf(name) {
    const url = postgres.createDatabase();
    postgres.load(fixturePath(name), url);
    return url;
  }

  for (const name of fixtures('.sql')) {
    it(`${name} keeps its players, games and results`, async (t) => {
      await expectStoredData(await startCluster(t, copyOf(name), 3), name);
    });
  }

  it('from a newer release is refused untouched', (t) => {
    const url = copyOf('version-1.sql');
    postgres.query('UPDATE demine_schema SET version = 1000', url);
    return expectRefused(t, url, NEWER, () => postgres.dump(url));
  });

  it("refuses a newer release's room and daily board, and serves the rest", async (t) => {
    await avoidMidnight();
    const cluster = await startCluster(t, copyOf('version-1.sql'));
    const { keys } = about('version-1.sql');
    const player = new Player(cluster.url(), keys);
    await player.post('/daily/beginner');
    const sql = (text) => postgres.query(text, cluster.store);
    sql('UPDATE events SET bytes = set_byte(bytes, 0, 200) WHERE room = 1 AND seq = 3');
    sql('UPDATE claims SET value = set_byte(value, 0, 200)');
    assert.match(await player.refused('500 internal', keys.rooms[0]), /newer release/);
    assert.match(await player.refused('500 internal', '/daily/beginner', {}), /newer release/);
    assert.equal((await player.get(keys.rooms[1])).status, 'finished');
  });
});
