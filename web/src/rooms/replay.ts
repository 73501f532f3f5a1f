/** Fetches the game of #seat=SEAT&room=ID for the replay viewer. */
import { fetchApi, request, roomPath } from './api';
import type { RoomReply } from './protocol';

export async function recordOfSeat(
  room: string,
  seat: string,
): Promise<{ record: Uint8Array; isMineHunt: boolean }> {
  const [{ mode }, record] = await Promise.all([
    request<RoomReply>(roomPath(room)),
    fetchApi(roomPath(room, `/replays/${encodeURIComponent(seat)}`)),
  ]);
  return { record: new Uint8Array(await record.arrayBuffer()), isMineHunt: mode === 'turns' };
}
