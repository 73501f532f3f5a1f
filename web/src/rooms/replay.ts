/** Fetches the game of #seat=SEAT&room=ID for the replay viewer. */
import { fetchApi, remark, request, roomPath } from './api';
import type { RoomReply } from './protocol';
import { words } from './words';

export async function recordOfSeat(room: string, seat: string): Promise<Uint8Array> {
  const [{ mode }, record] = await Promise.all([
    request<RoomReply>(roomPath(room)),
    fetchApi(roomPath(room, `/replays/${encodeURIComponent(seat)}`)),
  ]);
  if (mode === 'turns') remark(() => words().turnsReplay);
  return new Uint8Array(await record.arrayBuffer());
}
