// Ranked games, their leaderboards, and the check of each win.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import {
  avoidMidnight,
  cellsOf,
  makeAccount,
  newAccount,
  Player,
  signUp,
  until,
} from './api-client.mjs';
import { onBothBackEnds } from './back-ends.mjs';
import {
  beginRanked,
  checkedResult,
  minesOf,
  winAtHumanSpeed,
  winByCheating,
} from './ranked-games.mjs';
import { DEMINE, output } from './support.mjs';

const idOf = (room) => room.slice('/rooms/'.length);

async function lose(player, { room, isMine }) {
  await player.move(room, 'open', cellsOf((await player.get(room)).board, '.').find(isMine));
  return room;
}

async function restart(cluster) {
  const indexes = [...cluster.nodes.keys()];
  await Promise.all(indexes.map((index) => cluster.kill(index)));
  await Promise.all(indexes.map((index) => cluster.start(index)));
}

onBothBackEnds((start) => {
  it('a ranked game has fixed rules, no spectator, and ends at a mine', async (t) => {
    const cluster = await start(t);
    const [player, other] = [
      await signUp(cluster.url(), 'Ann'),
      await signUp(cluster.url(1), 'Bo'),
    ];
    await player.create({ mode: 'solo', size: '9x9x10', safe_radius: 0 });
    const others = [{ no_guess: true }, { lives: 2 }, { bbbv: '2-3' }, { safe_radius: 1 }];
    for (const rules of [{ size: 'easy' }, ...others]) {
      await player.refused('400 bad_settings', '/rooms', { mode: 'solo', ...rules });
    }
    const fresh = await player.get(await player.create({ mode: 'solo', public: true }));
    assert.deepEqual(
      [fresh.status, fresh.started, fresh.level, fresh.public, fresh.rules],
      ['playing', null, 'expert', false, 'size=30x16x99&safe-radius=0'],
    );

    const game = await beginRanked(cluster, player);
    const { room } = game;
    await other.refused('409 room_full', `${room}/join`, {});
    await other.refused('409 not_finished', `${room}/replays/0`);
    await player.refused('409 not_in_this_mode', `${room}/boards`, { open: true });
    const [own, seen] = [await player.get(room), await other.get(room)];
    assert.deepEqual([own.figures, own.mine_cells], [undefined, undefined]);
    assert.equal(cellsOf(seen.board, '.').length, 81);
    const stream = await other.watch(t, room);
    assert.deepEqual((await stream.waitFor({ type: 'move' })).cells, undefined);

    const lost = await player.get(await lose(player, game));
    assert.deepEqual([lost.status, lost.ending], ['finished', 'out_of_lives']);
    assert.deepEqual([lost.mine_cells.length, lost.players[0].won], [10, false]);
    assert.ok(lost.figures.solved_bbbv < lost.figures.bbbv);
  });

  it("a guest's win enters the boards with their account, and outlasts their losses", async (t) => {
    const cluster = await start(t);
    const guest = await signUp(cluster.url(), 'Ann');
    const won = await winAtHumanSpeed(guest, await beginRanked(cluster, guest));
    const lost = await lose(guest, await beginRanked(cluster, guest));
    const { state, account, standings } = await checkedResult(guest, won);
    assert.deepEqual([state, account], ['shown', false]);
    assert.deepEqual(standings.all, { place: 1, behind_ms: 0, best: true });
    const before = await guest.get('/leaderboards/beginner');
    assert.deepEqual([before.entries, before.own.place], [[], 1]);
    await guest.refused('404 no_such_level', '/leaderboards/vast');
    await guest.refused('400 bad_request', '/leaderboards/expert?period=year');

    const { statistics } = await guest.get('/players/me');
    cluster.sql('UPDATE rooms SET expires_ms = 1');
    await restart(cluster);
    const reader = new Player(cluster.url(1));
    await until(async () => (await reader.fetch(lost)).status === 404);
    await until(() => cluster.sql('SELECT count(expires_ms) FROM rooms') === '0');
    assert.equal(cluster.sql('SELECT count(*) FROM results'), '1');

    await makeAccount(guest.at(cluster.url()), 'Annie');
    const [entry] = (await reader.get('/leaderboards/Beginner?period=all')).entries;
    assert.deepEqual([entry.place, entry.player, entry.name], [1, guest.id, 'Annie']);
    assert.equal(entry.room, idOf(won));
    const input = Buffer.from(await (await reader.fetch(`${won}/replays/0`)).arrayBuffer());
    const replay = JSON.parse(output(DEMINE, ['inspect', '--json', '-'], { input }));
    assert.deepEqual(
      [replay.player, replay.time_ms, replay.bbbv],
      ['Annie', entry.time_ms, entry.bbbv],
    );
    const profile = await reader.get(`/players/${guest.id}`);
    assert.deepEqual(profile.statistics, statistics);
    assert.deepEqual([profile.bests.beginner.time.place, profile.recent[0].room], [1, entry.room]);
  });

  it('a win that nobody could have played is held exactly once, through kills', async (t) => {
    await avoidMidnight();
    const cluster = await start(t);
    const cheat = await newAccount(cluster.url(), 'Cheat');
    const daily = `/rooms/${(await cheat.post('/daily/intermediate')).id}`;
    const game = await beginRanked(cluster, cheat, 'intermediate');
    await restart(cluster);
    const room = await winByCheating(cheat.at(cluster.url()), game);
    await restart(cluster);
    const player = cheat.at(cluster.url(1));
    assert.equal((await checkedResult(player, room)).state, 'held');
    const board = await player.get('/leaderboards/intermediate');
    assert.deepEqual([board.entries, board.own, board.held], [[], null, 1]);
    const totals = async () => (await cheat.at(cluster.url()).get('/players/me')).statistics.solo;
    assert.equal(await totals(), undefined);

    await until(async () => (await player.get(daily)).status === 'playing');
    const state = await player.get(daily);
    await winByCheating(player, { room: daily, isMine: minesOf(cluster, state) });
    assert.equal((await checkedResult(player, daily)).state, 'held');
    const path = `/daily/${state.leaderboard.split('/').reverse().join('/')}`;
    const [own] = (await player.get(path)).entries;
    assert.deepEqual([own.held, own.place], [true, null]);
    assert.deepEqual((await new Player(cluster.url()).get(path)).entries, []);

    // An administrator's decision stands, since no node checks the win again.
    output(DEMINE, ['admin', '--store', cluster.store, 'show-result', idOf(room)]);
    await restart(cluster);
    const { entries } = await cheat.at(cluster.url()).get('/leaderboards/intermediate');
    assert.equal(entries.length, 1);
    assert.equal((await totals()).wins, 1);
    assert.equal(cluster.sql('SELECT count(*) FROM unchecked_wins'), '0');
    assert.equal(
      cluster.sql("SELECT count(*) FROM moderation_log WHERE action = 'hold-result'"),
      '2',
    );
  });
});
