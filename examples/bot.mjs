// Plays a room on the usual grid to its end, in any mode. It needs Node 18, and `demine` on the
// PATH for the thinking.
//
//     node bot.mjs 'http://127.0.0.1:8099/#room=ID'
import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';

if (!process.argv[2]) throw new Error("Give the room's link as an argument.");
const invite = new URL(process.argv[2]);
const path = `rooms/${new URLSearchParams(invite.hash.slice(1)).get('room')}`;
let token = '';

async function call(route, body) {
  const response = await fetch(new URL(`api/v1/${route}`, invite), {
    method: body ? 'POST' : 'GET',
    headers: token ? { authorization: `Bearer ${token}` } : {},
    body: body && JSON.stringify(body),
  });
  const reply = await response.json();
  // A 409 only says that the room has moved on since we looked.
  if (!response.ok && (response.status !== 409 || !route.endsWith('moves'))) {
    throw new Error(reply.message);
  }
  return reply;
}

/** The best cell to open. In turns, that is the likeliest mine. */
function choose({ mode, width, height, mines, board }) {
  const input = [`${width}x${height}x${mines}`, ...board].join('\n');
  const { move, probability } = JSON.parse(execFileSync('demine', ['solve', '--json'], { input }));
  if (mode !== 'turns') return move;
  const closed = board.flatMap((row, y) => [...row].flatMap((c, x) => (c === '.' ? [[x, y]] : [])));
  return closed.sort(([ax, ay], [bx, by]) => probability[by][bx] - probability[ay][ax])[0];
}

({ token } = await call('players', { name: 'Example bot' }));
await call(`${path}/join`, {});
let room = await call(path);
for (; room.status !== 'finished'; room = await call(path)) {
  const me = room.players.find(({ seat }) => seat === room.you);
  if (room.status === 'playing' && !me.completed && (room.turn ?? room.you) === room.you) {
    const [x, y] = choose(room);
    const action = room.board[y][x] === 'F' ? 'unflag' : 'open';
    await call(`${path}/moves`, { id: randomUUID(), action, x, y });
  }
  await sleep(50);
}
console.log(`The game is over: ${room.ending}`);
