import type { Player } from '@reverse-hangman/shared/contracts/player';
import { startJob, type Job } from '@reverse-hangman/shared/node/job';
import type { Logger } from '@reverse-hangman/shared/node/logger';
import type { OnChange } from '@reverse-hangman/shared/node/player-changes';
import type { RoomStore } from '../store/store';
import { forEachRoom } from './each-room';
import type { RoomKeeper } from './keeper';
import { toldApart } from './namesakes';
import { memberOf, type StoredRoom } from './room';

/** By a player's id: who they are now, or null if they are no more. */
type Changes = Map<string, Player | null>;

const idsIn = ({ members, removedIds, absentHostIds = [] }: StoredRoom): string[] => [
  ...members.map(({ player }) => player.id),
  ...removedIds,
  ...absentHostIds,
];

/** The next tidying finds another host, if the room needs one. */
const without = (room: StoredRoom, id: string): StoredRoom => ({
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
  if (!room.playing || typeof memberOf(room, id)?.seat !== 'number') return without(room, id);
  const isWatching = memberOf(room, becomes.id)?.seat === null;
  return isWatching ? replaced(without(room, becomes.id), id, becomes) : room;
}

const afterChanges = (room: StoredRoom, changes: Changes): StoredRoom =>
  idsIn(room).reduce((next, id) => {
    const becomes = changes.get(id);
    return becomes === undefined ? next : afterChange(next, id, becomes);
  }, room);

/**
 * Rooms follow their players through a deletion, a new name, and an account's taking over a guest.
 * No index leads from a player to their rooms, so changes are gathered, and all rooms read once.
 */
export function followPlayers(
  store: RoomStore,
  keeper: RoomKeeper,
  logger: Logger,
): { onChange: OnChange; following: Job } {
  let heard: Changes = new Map();

  async function follow(code: string, changes: Changes): Promise<void> {
    const room = await store.load(code);
    if (!room) return;
    const changed = afterChanges(room, changes);
    if (changed !== room && JSON.stringify(changed) !== JSON.stringify(room))
      await keeper.changeIfOpen(code, (latest) => afterChanges(latest, changes));
  }

  const following = startJob('Following players in rooms', 1000, logger, async () => {
    if (heard.size === 0) return;
    const changes = heard;
    heard = new Map();
    try {
      await forEachRoom(store, (code) => follow(code, changes));
    } catch (error) {
      heard = new Map([...changes, ...heard]);
      throw error;
    }
  });

  return {
    onChange: ({ playerId, becomes }) => Promise.resolve(void heard.set(playerId, becomes)),
    following,
  };
}
