import { isDeepStrictEqual } from 'node:util';
import type { NewNotice, Notices } from '../notices/notices';
import type { StoredRoom } from './room';

/** By player: the notice for each whose side has yet to answer a wish for a rematch. */
function noticesIn(room: StoredRoom | null): Map<string, NewNotice> {
  const from = room?.members.find(({ seat }) => seat === room.rematch[0])?.player;
  if (!room?.gameId || !from) return new Map();
  const { code, kind, gameId, members, rematch } = room;
  const notice: NewNotice = {
    id: `rematch-${code}`,
    type: 'rematch',
    kind,
    roomCode: code,
    gameId,
    from,
  };
  const asked = members.filter(
    ({ seat, busy }) => seat !== null && !busy && !rematch.includes(seat),
  );
  return new Map(asked.map(({ player }) => [player.id, notice]));
}

/** Sends and withdraws what a change to a room calls for. */
export async function tellOfRematch(
  notices: Notices,
  before: StoredRoom,
  after: StoredRoom | null,
): Promise<void> {
  const [old, current] = [noticesIn(before), noticesIn(after)];
  for (const [playerId, { id }] of old)
    if (!current.has(playerId)) await notices.withdraw(playerId, id);
  for (const [playerId, notice] of current)
    if (!isDeepStrictEqual(notice, old.get(playerId))) await notices.send(playerId, notice);
}
