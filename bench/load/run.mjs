/**
 * Usage: run.mjs [--quick] [--growth] [--players N] [--rate N] [--seconds N] [SETUP...]
 *        run.mjs --crowd [--players N] [--rate N] [--seconds N] [SETUP...]
 *        run.mjs --stalls [--same-address] [--seconds N] [ABUSE...]
 *        run.mjs --leaderboards [sqlite] [postgres]
 *        run.mjs --tournament [sqlite|postgres-2]
 * Puts each setup, or only those named, under the same load. With --growth it compares that load
 * with a tenth of it, and with --crowd it has 25,000 players, both on SQLite by default. With
 * --stalls it times one player while another address abuses the server. docs/benchmarks.md has the
 * method.
 */
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { startPostgres } from '../../tests/node/postgres.mjs';
import { reportLeaderboards } from './leaderboards.mjs';
import * as processes from './processes.mjs';
import { SEATS, seatPlayers } from './seating.mjs';
import { reportStalls } from './stalls.mjs';
import { reportTournament } from './tournament.mjs';

const FULL = { players: 10_000, rate: 5000, seconds: 60 };
const QUICK = { players: 1000, rate: 1000, seconds: 5 };
const GROWTH = { ...FULL, seconds: 10 };
const CROWD = { players: 25_000, rate: 12_500, seconds: 60 };
/** The open files that a node keeps for itself, and that its last address must leave to others. */
const SPARE_FILES = 400;
const STALL_SECONDS = 3;
const GROWTH_FACTOR = 10;
/** Past this the boards would be cleared, and the rest of the moves refused. */
const MAX_MOVES_PER_ROOM = 200;
const LIMITS = 'sign-ups=1000000,new-rooms=1000000';
const TARGETS = {
  sqlite: "p99 under 20 ms, under 250 MB, socket.io's deliveries per CPU-second",
  'postgres-3': 'p99 under 50 ms',
};

const pathTo = (path) => fileURLToPath(new URL(path, import.meta.url));
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const ownAddress = (player) => `127.0.${1 + Math.floor(player / 250)}.${1 + (player % 250)}`;
const whole = (number) => Math.round(number).toLocaleString('en');

/** A room's players go to the servers in turn, so that every room spans them all. */
async function measure(load, protocol, servers, seats, databasePid) {
  const args = [protocol, load.players, load.rate, load.seconds].map(String);
  const generator = processes.start(pathTo('../../build/load_generator'), args);
  const ports = servers.map(({ url }) => new URL(url).port);
  const sourceOf = (i) => (load.isCrowd ? ownAddress(i) : '127.0.0.1');
  const lines = seats.map(
    ({ room, token }, i) => `${sourceOf(i)} ${ports[i % ports.length]} ${room} ${token}\n`,
  );
  generator.stdin.write(lines.join(''));
  const readCpu = () => [
    sum(servers.map(({ pid }) => processes.cpuSeconds(pid))),
    databasePid ? processes.cpuSecondsWithChildren(databasePid) : 0,
    processes.cpuSeconds(generator.pid),
  ];

  await generator.nextLine();
  const before = readCpu();
  const result = JSON.parse(await generator.nextLine());
  const [serverS, databaseS, generatorS] = readCpu().map((after, i) => after - before[i]);
  const residentMb = servers.map(({ pid }) => processes.peakResidentMb(pid));
  await generator.stop();
  await Promise.all(servers.map((server) => server.stop()));
  return { ...result, serverS, databaseS, generatorS, residentMb };
}

async function measureDemine(load, store, nodeCount, databasePid) {
  const args = ['serve', '--port', '0', '--store', store, '--limits', LIMITS];
  const startNode = () => processes.startServer(pathTo('../../build/demine'), args);
  const nodes = await Promise.all(Array.from({ length: nodeCount }, startNode));
  const emptyMb = sum(nodes.map(({ pid }) => processes.peakResidentMb(pid)));
  const seats = await seatPlayers(nodes[0].url, load.players);
  return { ...(await measure(load, 'demine', nodes, seats, databasePid)), emptyMb };
}

async function measureSqlite(load) {
  const folder = mkdtempSync(join(tmpdir(), 'demine-load-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  return measureDemine(load, join(folder, 'demine.sqlite'), 1);
}

async function measurePostgres(load, nodeCount) {
  const postgres = await startPostgres({ shared_buffers: '128MB' });
  try {
    const pid = parseInt(postgres.query("SELECT pg_read_file('postmaster.pid')"), 10);
    return await measureDemine(load, postgres.createDatabase(), nodeCount, pid);
  } finally {
    await postgres.remove();
  }
}

async function measureRelay(load) {
  const relay = await processes.startServer(process.execPath, [pathTo('relay.mjs')]);
  const emptyMb = processes.peakResidentMb(relay.pid);
  const seat = (_, i) => ({ room: `room${Math.floor(i / SEATS)}`, token: 'none' });
  const seats = Array.from({ length: load.players }, seat);
  return { ...(await measure(load, 'socket.io', [relay], seats)), emptyMb };
}

const SETUPS = {
  sqlite: measureSqlite,
  'socket.io': measureRelay,
  'postgres-1': (load) => measurePostgres(load, 1),
  'postgres-2': (load) => measurePostgres(load, 2),
  'postgres-3': (load) => measurePostgres(load, 3),
};

function report(name, result, target) {
  const { sent, acknowledged, refused, deliveries, serverS, databaseS } = result;
  const unanswered = sent - acknowledged - refused;
  const due = SEATS * acknowledged;
  const times = (ms) =>
    [50, 90, 99, 99.9].map((at) => `p${at} ${ms[at]?.toFixed(1)}`).join(', ') +
    `, worst ${ms[100]?.toFixed(1)} ms`;
  const perMove = (cpuS) => `${whole((cpuS * 1e6) / sent)} µs`;
  const rows = {
    'Moves sent': `${whole(sent)} in ${result.seconds.toFixed(1)} s, ${whole(result.flags)} of them flags`,
    Acknowledged: `${whole(acknowledged)}; refused ${whole(refused)}; unanswered ${whole(unanswered)}`,
    'Move to acknowledgement': times(result.latencyMs),
    "  the generator's own delay": times(result.delayMs),
    'Peak resident memory': result.residentMb.map((mb) => `${whole(mb)} MB`).join(', '),
    Deliveries: `${whole(deliveries)} of ${whole(due)}`,
    'Deliveries per CPU-second': `${whole(deliveries / (serverS + databaseS))}${databaseS ? ', the database included' : ''}`,
    'CPU per move': `server ${perMove(serverS)}, ${databaseS ? `database ${perMove(databaseS)}, ` : ''}generator ${perMove(result.generatorS)}`,
    ...(target && { Target: target }),
  };
  console.log(`\n${name}`);
  for (const [label, figures] of Object.entries(rows))
    console.log(`  ${label.padEnd(29)}${figures}`);
  if (unanswered !== 0 || deliveries !== due) process.exitCode = 1;
}

/** Each room has the same load in both runs, so a ratio above 1 is a cost that grows with the rooms. */
async function reportGrowth(name, load) {
  const smaller = {
    ...load,
    players: load.players / GROWTH_FACTOR,
    rate: load.rate / GROWTH_FACTOR,
  };
  const columns = [];
  for (const each of [smaller, load]) {
    const result = await SETUPS[name](each);
    const rooms = each.players / SEATS;
    report(`${name}, ${whole(rooms)} rooms`, result);
    columns.push({
      Rooms: rooms,
      'CPU a move, µs': ((result.serverS + result.databaseS) * 1e6) / result.sent,
      'Memory a room, kB': ((sum(result.residentMb) - result.emptyMb) * 1000) / rooms,
    });
  }
  console.log(`\n${`${name}, growth`.padEnd(22)}   smaller    larger     ratio`);
  for (const label of Object.keys(columns[0])) {
    const [few, many] = columns.map((column) => column[label]);
    const figures = [whole(few), whole(many), (many / few).toFixed(2)];
    console.log(`  ${label.padEnd(20)}${figures.map((it) => it.padStart(10)).join('')}`);
  }
}

/** The generator and the node each need a file for every player. The rate of moves is kept. */
function fitToFileLimit(load) {
  const limit = processes.openFileLimit();
  const players = Math.floor((limit - SPARE_FILES) / SEATS) * SEATS;
  if (players >= load.players) return load;
  console.log(
    `Short of ${whole(load.players)} players: the hard limit on open files is ${whole(limit)}`,
  );
  return { ...load, players };
}

function readLoad({ values, positionals }) {
  if (values.growth && values.crowd) throw new Error('--growth and --crowd do not go together');
  let load = {
    ...FULL,
    ...(values.growth && GROWTH),
    ...(values.crowd && CROWD),
    ...(values.quick && QUICK),
  };
  for (const name of Object.keys(load)) load[name] = Number(values[name] ?? load[name]);
  if (!Object.values(load).every((it) => Number.isInteger(it) && it > 0) || load.players % SEATS) {
    throw new Error(`expected whole numbers above 0, and players in rooms of ${SEATS}`);
  }
  if (values.growth && (load.players % (SEATS * GROWTH_FACTOR) || load.rate % GROWTH_FACTOR)) {
    throw new Error(`--growth needs rooms and a rate that divide by ${GROWTH_FACTOR}`);
  }
  if (values.crowd) load = { ...fitToFileLimit(load), isCrowd: true };
  if ((load.rate * load.seconds * SEATS) / load.players > MAX_MOVES_PER_ROOM) {
    throw new Error(`that is over ${MAX_MOVES_PER_ROOM} moves a room; use fewer seconds`);
  }
  const unknown = positionals.find((name) => !Object.hasOwn(SETUPS, name));
  if (unknown) throw new Error(`${unknown} is not one of ${Object.keys(SETUPS).join(', ')}`);
  const usual = values.growth || values.crowd ? ['sqlite'] : Object.keys(SETUPS);
  return { load, growth: values.growth, names: positionals.length ? positionals : usual };
}

async function reportLoad({ load, growth, names }) {
  console.log(`${whole(load.players)} players in Expert co-op rooms of ${SEATS}`);
  console.log(`${whole(load.rate)} moves a second for ${load.seconds} s`);
  for (const name of names) {
    const target = load.isCrowd
      ? `p99 under 50 ms with ${whole(CROWD.players)} players`
      : TARGETS[name];
    if (growth) await reportGrowth(name, load);
    else report(name, await SETUPS[name](load), target);
  }
}

const [number, flag] = [{ type: 'string' }, { type: 'boolean' }];
const flags = {
  quick: flag,
  growth: flag,
  crowd: flag,
  stalls: flag,
  leaderboards: flag,
  tournament: flag,
  'same-address': flag,
};
const options = { ...flags, players: number, rate: number, seconds: number };
const { values, positionals } = parseArgs({ options, allowPositionals: true });
const disk = String(execFileSync('df', ['--output=fstype', tmpdir()])).split('\n')[1];
console.log(`All on ${cpus().length} cores of ${cpus()[0].model}, with the stores on ${disk}`);
if (disk === 'tmpfs') console.log('That is memory, so nothing is durable. Set TMPDIR to a disk.');
const stalls = {
  seconds: Number(values.seconds ?? STALL_SECONDS),
  address: values['same-address'] ? '127.0.0.1' : '127.0.0.2',
};
if (values.stalls) await reportStalls(positionals, stalls);
else if (values.leaderboards) await reportLeaderboards(positionals);
else if (values.tournament) await reportTournament(positionals);
else await reportLoad(readLoad({ values, positionals }));
