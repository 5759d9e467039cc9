import { normaliseCode } from '@reverse-hangman/shared/codes';
import type { Thing } from '@reverse-hangman/shared/contracts/moderation';
import { everything } from '@reverse-hangman/shared/node/paging';
import { tellOfClosing, type Listed } from '../moderation/moderated';
import type { Notices } from '../notices/notices';
import type { Collection } from '../store/collections';
import type { RoomKeeper } from './keeper';
import { without } from './player-changes';
import { memberOf, publicRooms, roomsOf, type StoredRoom } from './room';
import { isAbsentHost } from './tidy';

const thingOf = (room: StoredRoom): Thing => ({
  type: 'room',
  id: room.code,
  kind: room.kind,
  title: null,
  owner: memberOf(room, room.hostId)?.player ?? null,
  ownerId: room.hostId,
  open: true,
  closable: true,
  clues: [],
  players: room.members.map(({ player }) => player),
  count: room.members.length,
});

/** A game that goes on in a closed room is played to its end. A party ends with its room. */
export function moderateRooms(
  rooms: Collection<StoredRoom>,
  keeper: RoomKeeper,
  notices: Notices,
): Listed {
  async function close(code: string): Promise<void> {
    const members = (await rooms.load(code))?.members ?? [];
    const ids = members.map(({ player }) => player.id);
    await tellOfClosing(notices, ids, 'room', code);
    await keeper.close(code);
  }

  return {
    close,
    listPublic: async (range) => (await rooms.list(publicRooms, range)).map(thingOf),
    async find(code) {
      const room = await rooms.load(normaliseCode(code));
      return room && thingOf(room);
    },
    async onBan(playerId) {
      for (const room of await rooms.list(roomsOf(playerId), everything)) {
        // A ban closes their socket, so a stand-in may have the role by now.
        const isTheirs = room.hostId === playerId || isAbsentHost(room, playerId);
        if (isTheirs && (room.visibility === 'public' || room.party)) await close(room.code);
        else if (memberOf(room, playerId))
          await keeper.refresh(room.code, (latest) => without(latest, playerId));
      }
    },
  };
}
