// Rooms follow their players through a deletion, a new name, and an account's taking over a guest.
import type { Player } from '@reverse-hangman/shared/contracts/player';
import { everything } from '@reverse-hangman/shared/node/paging';
import type { OnChange } from '@reverse-hangman/shared/node/player-changes';
import type { Collection } from '../store/collections';
import { inherited } from './evening';
import type { RoomKeeper } from './keeper';
import { memberOf, roomsOf, type StoredRoom } from './room';
import { toldApart } from './namesakes';

/** The next tidying finds another host, if the room needs one. */
export const without = (room: StoredRoom, id: string): StoredRoom => ({
  ...room,
  members: room.members.filter(({ player }) => player.id !== id),
  removedIds: room.removedIds.filter((other) => other !== id),
  absentHostIds: room.absentHostIds?.filter((other) => other !== id),
});

function replaced(room: StoredRoom, id: string, player: Player): StoredRoom {
  const now = (other: string): string => (other === id ? player.id : other);
  const next = {
    ...room,
    members: room.members.map((member) =>
      member.player.id === id ? { ...member, player } : member,
    ),
    hostId: now(room.hostId),
    listChosenBy: room.listChosenBy && now(room.listChosenBy),
    removedIds: room.removedIds.map(now),
    absentHostIds: room.absentHostIds?.map(now),
  };
  return memberOf(next, player.id) ? toldApart(next, player) : next;
}

function afterChange(room: StoredRoom, id: string, becomes: Player | null): StoredRoom {
  if (!becomes) return without(room, id);
  const hasOwnPlace = memberOf(room, becomes.id) ?? room.removedIds.includes(becomes.id);
  if (becomes.id === id || !hasOwnPlace) return replaced(room, id, becomes);
  // Nobody is in a room twice. In the game in play, only an account without a seat gets the guest's.
  if (!room.playing || room.party || typeof memberOf(room, id)?.seat !== 'number')
    return without(room, id);
  const isWatching = memberOf(room, becomes.id)?.seat === null;
  return isWatching ? replaced(without(room, becomes.id), id, becomes) : room;
}

export const followPlayers =
  (rooms: Collection<StoredRoom>, keeper: RoomKeeper): OnChange =>
  async ({ playerId, becomes }) => {
    const change = (room: StoredRoom): StoredRoom => ({
      ...afterChange(room, playerId, becomes),
      evening: room.evening && inherited(room.evening, playerId, becomes?.id),
    });
    for (const room of await rooms.list(roomsOf(playerId), everything))
      if (JSON.stringify(change(room)) !== JSON.stringify(room))
        await keeper.refresh(room.code, change);
  };
