// Servers and databases die, fill up and hang while people play.
import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { distantStore, newSqliteFile, startCluster } from './cluster.mjs';
import { startCrowd } from './crowd.mjs';
import { gather, until } from './players.mjs';
import { startPostgres } from './postgres.mjs';
import { output, serve } from './support.mjs';

const SITTINGS = process.env.DEMINE_LONG ? 10 : 1;
const ROOMS = 6;

/** Plays through `trouble`, which must leave the service working, and checks every move. */
async function playThrough(t, cluster, rounds, trouble) {
  const indexes = [...cluster.nodes.keys()];
  let moveCount = 0;
  for (let sitting = 0; sitting < SITTINGS; sitting++) {
    const crowd = await startCrowd(t, cluster, ROOMS);
    for (let round = 0; round < rounds; round++) {
      await trouble(crowd, round);
      await crowd.progress();
    }
    await crowd.finish();
    await Promise.all(indexes.map((index) => cluster.kill(index)));
    await Promise.all(indexes.map((index) => cluster.start(index)));
    await crowd.check(t, cluster.url());
    moveCount += crowd.acknowledgedCount;
  }
  t.diagnostic(`${moveCount} moves were acknowledged`);
}

/** While the store fails with `code`, nothing is acknowledged, over a socket or over HTTP. */
async function expectOutage(crowd, cluster, status, code) {
  await crowd.failures();
  const { player, room, cells } = crowd.movers[0];
  const move = { id: 'during', action: 'unflag', x: cells[0][0], y: cells[0][1] };
  await player.at(cluster.url()).refused(`${status} ${code}`, `${room}/moves`, move);
  const count = crowd.acknowledgedCount;
  await crowd.failures();
  await player.at(cluster.url()).refused(`${status} ${code}`, '/players', { name: 'late' });
  assert.equal(crowd.acknowledgedCount, count);
  assert.ok(crowd.errors.includes(code), crowd.errors.join());
}

async function expectFull(t, crowd, cluster) {
  await expectOutage(crowd, cluster, 507, 'store_full');
  const { player, room, cells } = crowd.movers[0];
  const feed = await player.at(cluster.url()).watch(t, room);
  const [[x, y]] = cells;
  // The read shares a batch with moves that fail.
  for (let i = 0; i < 10; i++) feed.send({ id: `full-${i}`, action: 'flag', x, y });
  assert.equal((await feed.state()).status, 'playing');
  await feed.hear({ id: 'full-9', error: 'store_full' });
  feed.socket.terminate();
}

async function expectHealth(cluster, status) {
  for (const { url } of cluster.nodes) {
    await until(async () => (await fetch(`${url}healthz`)).status === status);
  }
}

const UNATTENDED = {
  'a turn timer': {
    type: 'skip',
    async begin(url) {
      const { room, players } = await gather(url, 2, { mode: 'turns', turn_time: 1 });
      await players[0].post(`${room}/start`);
      return { room, host: players[0] };
    },
  },
  'a bot': {
    type: 'move',
    async begin(url) {
      const { room, players } = await gather(url, 1, { mode: 'race', countdown: 0 });
      await players[0].post(`${room}/bots`, { strength: 'hard' });
      await players[0].post(`${room}/start`);
      return { room, host: players[0] };
    },
  },
};

/** Asking the heir about the room would wake it, so only the heir's count of commits is watched. */
async function expectHeir(t, cluster, heir, { type, begin }) {
  const { room, host } = await begin(cluster.url(0));
  await cluster.kill(0);
  if (heir === 0) await cluster.start(0);
  const commits = await cluster.metric(heir, 'commits_total');
  const { now: from } = await host.at(cluster.url(heir)).get('/server');
  await until(async () => (await cluster.metric(heir, 'commits_total')) >= commits + 3);
  const { now: to } = await host.at(cluster.url(heir)).get('/server');

  const feed = await host.at(cluster.url(heir)).watch(t, room);
  await feed.hear((event) => event.type === type && event.time >= from && event.time <= to);
}

describe('on SQLite', () => {
  it('kill -9 loses no acknowledged move and applies none twice', async (t) => {
    const cluster = await startCluster(t, newSqliteFile(t));
    await playThrough(t, cluster, 3, async () => {
      await cluster.kill(0);
      await cluster.start(0);
    });
  });

  it('a full disk gives errors, and play goes on once there is room', async (t) => {
    const cluster = await startCluster(t, newSqliteFile(t));
    const limitFiles = (size) =>
      output('prlimit', [`--pid=${cluster.nodes[0].child.pid}`, `--fsize=${size}:`]);
    await playThrough(t, cluster, 1, async (crowd) => {
      limitFiles(1000);
      await expectFull(t, crowd, cluster);
      limitFiles('unlimited');
    });
  });

  for (const [name, unattended] of Object.entries(UNATTENDED)) {
    it(`${name} goes on after kill -9`, async (t) => {
      await expectHeir(t, await startCluster(t, newSqliteFile(t)), 0, unattended);
    });
  }
});

describe('on PostgreSQL', () => {
  let postgres;
  before(async () => {
    // A crash then loses whatever a node did not insist on.
    postgres = await startPostgres({ synchronous_commit: 'off', wal_writer_delay: '10s' });
  });
  after(() => postgres.remove());

  const startNodes = (t, count) => startCluster(t, postgres.createDatabase(), count);

  it('kill -9 of any of three nodes loses no acknowledged move and applies none twice', async (t) => {
    const cluster = await startNodes(t, 3);
    await playThrough(t, cluster, 3, async (crowd, round) => {
      await cluster.kill(round % 3);
      await crowd.progress();
      await cluster.start(round % 3);
      crowd.spread();
    });
  });

  for (const [name, mode] of [
    ['restart', 'fast'],
    ['crash', 'immediate'],
  ]) {
    it(`a ${name} of the database gives errors, and loses nothing`, async (t) => {
      const cluster = await startNodes(t, 3);
      await playThrough(t, cluster, 1, async (crowd) => {
        await postgres.stop(mode);
        try {
          await expectOutage(crowd, cluster, 503, 'store_unavailable');
          await expectHealth(cluster, 503);
        } finally {
          await postgres.start();
        }
        await expectHealth(cluster, 200);
      });
    });
  }

  it('a database that hangs gives errors, and loses nothing', async (t) => {
    const cluster = await startNodes(t, 3);
    t.after(() => postgres.thaw());
    await playThrough(t, cluster, 1, async (crowd) => {
      postgres.freeze();
      await expectOutage(crowd, cluster, 503, 'store_unavailable');
      postgres.thaw();
    });
  });

  it('a node that always has a move ready lets a slower one get its own in', async (t) => {
    const cluster = await startNodes(t, 1);
    await cluster.start(1, await distantStore(t, cluster.store));
    await playThrough(t, cluster, 0);
  });

  const onlyLong = { skip: !process.env.DEMINE_LONG };

  it("a lobby's host is not away for being on another node", onlyLong, async (t) => {
    const args = ['--store', postgres.createDatabase(), '--limits', 'silence=6'];
    const [near, far] = await Promise.all([serve(t, args), serve(t, args)]);
    const lobby = async () => {
      const { room, players } = await gather(near.url, 2, { mode: 'coop' });
      return { room, host: players[0], feed: await players[1].at(far.url).watch(t, room) };
    };
    const attended = await lobby();
    await attended.host.watch(t, attended.room);
    await (await lobby()).feed.hear({ type: 'host', seat: 1 });
    assert.equal((await attended.host.get(attended.room)).seq, 2);
  });

  it('a node that hangs holds up the others only for a while', async (t) => {
    const cluster = await startNodes(t, 3);
    await playThrough(t, cluster, 1, async (crowd) => {
      const { child } = cluster.nodes[0];
      child.kill('SIGSTOP');
      await crowd.progress(({ seat }) => seat !== 0);
      child.kill('SIGCONT');
    });
  });

  it('a full database gives errors, and play goes on once there is room', async (t) => {
    const cluster = await startNodes(t, 3);
    const sql = (text) => postgres.query(text, cluster.store);
    sql(`CREATE FUNCTION fill() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END'`);
    await playThrough(t, cluster, 1, async (crowd) => {
      for (const table of ['events', 'players']) {
        sql(`CREATE TRIGGER fill AFTER INSERT ON ${table} FOR EACH ROW EXECUTE FUNCTION fill()`);
      }
      await expectFull(t, crowd, cluster);
      for (const table of ['events', 'players']) sql(`DROP TRIGGER fill ON ${table}`);
    });
  });

  for (const [name, unattended] of Object.entries(UNATTENDED)) {
    it(`${name} goes on when the node that started it dies`, async (t) => {
      await expectHeir(t, await startNodes(t, 2), 1, unattended);
    });
  }
});
