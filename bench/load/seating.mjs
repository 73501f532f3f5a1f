/** Signs players up and seats them in started rooms, through the ordinary API. */
import { once } from 'node:events';
import { Agent, request } from 'node:http';
import { json } from 'node:stream/consumers';

export const SEATS = 4;
const ROOMS_AT_ONCE = 64;
/** With a life for every mine, a game lasts as long as the run. */
const SETTINGS = { mode: 'coop', size: 'expert', lives: 100 };

async function seatRoom(url, agent) {
  const post = async (path, token, body = {}) => {
    const headers = token ? { authorization: `Bearer ${token}` } : {};
    const sent = request(`${url}api/v1${path}`, { method: 'POST', agent, headers });
    const [response] = await once(sent.end(JSON.stringify(body)), 'response');
    const reply = await json(response);
    if (response.statusCode !== 200) throw new Error(`${path}: ${reply.message}`);
    return reply;
  };
  const signUp = async (_, seat) => (await post('/players', null, { name: `seat ${seat}` })).token;
  const tokens = await Promise.all(Array.from({ length: SEATS }, signUp));
  const [host, ...guests] = tokens;
  const { id } = await post('/rooms', host, SETTINGS);
  await Promise.all(guests.map((guest) => post(`/rooms/${id}/join`, guest)));
  await post(`/rooms/${id}/start`, host);
  return tokens.map((token) => ({ room: id, token }));
}

/** Gives `{ room, token }` for each player, room by room. */
export async function seatPlayers(url, count) {
  const agent = new Agent({ keepAlive: true });
  const seats = [];
  let roomsLeft = count / SEATS;
  const work = async () => {
    while (roomsLeft-- > 0) seats.push(...(await seatRoom(url, agent)));
  };
  await Promise.all(Array.from({ length: ROOMS_AT_ONCE }, work));
  agent.destroy();
  return seats;
}
