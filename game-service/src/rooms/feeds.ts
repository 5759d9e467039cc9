// What a caller sees of a room, and what is sent to the watchers of one room and of the list.
import { setTimeout as sleep } from 'node:timers/promises';
import type { ServerMessage } from '@reverse-hangman/shared/contracts/live';
import type { Player } from '@reverse-hangman/shared/contracts/player';
import type { Absence, Room } from '@reverse-hangman/shared/contracts/room';
import { startJob, type Job } from '@reverse-hangman/shared/node/job';
import type { Logger } from '@reverse-hangman/shared/node/logger';
import { publicSettings, withoutSecrets } from '../engine/settings';
import { games } from '../games/registry';
import { remember } from '../games/remember';
import { withUndo, type Feed } from '../live/feed';
import { createChannel, type Channel, type Hub, type Presence } from '../live/hub';
import type { Collection } from '../store/collections';
import type { RoomKeeper } from './keeper';
import { isReady, minSeatsIn } from './seating';
import { absenceOf, memberOf, publicRooms, type Member, type StoredRoom } from './room';

/** A room as the caller may see it. All who see the same get the same object, so none may change it. */
type PresentRoom = (room: StoredRoom, caller: Player | null) => Room;

/** All that a view of a room depends on, of who looks. */
type Standing = 'host' | 'player' | 'watcher' | 'removed' | 'stranger';

function standingIn(room: StoredRoom, caller: Player | null): Standing {
  if (!caller) return 'stranger';
  const member = memberOf(room, caller.id);
  if (!member) return room.removedIds.includes(caller.id) ? 'removed' : 'stranger';
  if (caller.id === room.hostId) return 'host';
  return member.seat === null ? 'watcher' : 'player';
}

function leftOutOf({ playing }: StoredRoom, member: Member): Absence | undefined {
  if (playing) return member.leftOut;
  return member.seat !== null || member.waitsFor === 'next-game' ? absenceOf(member) : undefined;
}

function viewOf(room: StoredRoom, standing: Standing, publicUrl: string | undefined): Room {
  const { code, version, kind, visibility, hostId, computers, rematch } = room;
  const settings = standing === 'host' ? room.settings : withoutSecrets(kind, room.settings);
  const hasPassword = room.passwordHash !== null;
  const plays = standing === 'host' || standing === 'player';
  const isMember = plays || standing === 'watcher';
  return {
    code,
    version,
    link: publicUrl === undefined ? null : `${publicUrl}/rooms/${code}`,
    kind,
    settings: plays ? settings : publicSettings(settings),
    visibility,
    hasPassword,
    hostId,
    players: room.members.map((member) => ({
      ...member.player,
      seat: member.seat,
      connected: member.connected,
      waiting: member.waitsFor === 'next-game',
      leftOut: leftOutOf(room, member) ?? null,
    })),
    computers,
    teamSize: games[kind].teamSize,
    minSeats: minSeatsIn(room),
    ready: isReady(room),
    status: room.playing ? 'playing' : 'lobby',
    gameId: hasPassword && !isMember ? null : room.gameId,
    party: null,
    challengeCode: null,
    evening: [],
    rematch,
    youWereRemoved: standing === 'removed',
  };
}

export function roomPresenter(publicUrl: string | undefined): PresentRoom {
  const viewsOf = remember<StoredRoom, [], Partial<Record<Standing, Room>>>(() => ({}));
  return (room, caller) => {
    const standing = standingIn(room, caller);
    return (viewsOf(room)[standing] ??= viewOf(room, standing, publicUrl));
  };
}

interface RoomFeedParts {
  keeper: RoomKeeper;
  events: Channel<StoredRoom | null>;
  presence: Presence;
  presentRoom: PresentRoom;
}

/** One message for all who see the same, which is then encoded once. */
const messageOf = remember((room: Room): ServerMessage => ({ type: 'room', room }));

export const roomFeed =
  ({ keeper, events, presence, presentRoom }: RoomFeedParts): Feed =>
  async (typed, watcher) => {
    const first = await keeper.load(typed);
    const { code } = first;
    let sentVersion = -1;

    function send(room: StoredRoom | null): void {
      const version = room?.version ?? Infinity;
      if (version <= sentVersion) return;
      sentVersion = version;
      watcher.send(
        room
          ? messageOf(presentRoom(room, watcher.player))
          : { type: 'room-closed', roomCode: code },
      );
    }

    send(first);
    return withUndo(async (onStop) => {
      onStop(await events.subscribe(code, send));
      onStop(await presence.enter(code, watcher.id));
      onStop(() => keeper.refreshSoon(code));
      // Read again now that changes are heard, so that none falls in between.
      send(await keeper.refresh(code));
    });
  };

/** The first page of the public rooms. Each replica reads it for its own watchers. */
interface Listing {
  feed: Feed;
  announceChange: () => void;
  sending: Job;
}

const listedLive = 50;

/** However busy the rooms are, their list goes out no more often than this. */
const pauseMs = 200;

export function startListing(
  stored: Collection<StoredRoom>,
  hub: Hub,
  presentRoom: PresentRoom,
  logger: Logger,
): Listing {
  const changes = hub.channel<'changed'>('room-list', () => Promise.resolve(['changed']));
  const lists = createChannel<StoredRoom[]>();
  const read = (): Promise<StoredRoom[]> => stored.list(publicRooms, { skip: 0, take: listedLive });

  const sending = startJob('Sending the list of rooms', null, logger, async () => {
    lists.publish('', await read());
    await sleep(pauseMs);
  });

  const messagesOf = remember<StoredRoom[], [], Record<string, ServerMessage>>(() => ({}));

  /** One message for all who see the same, which is then encoded once. */
  function messageFor(rooms: StoredRoom[], player: Player | null): ServerMessage {
    const standings = rooms.map((room) => standingIn(room, player)).join();
    return (messagesOf(rooms)[standings] ??= {
      type: 'rooms',
      items: rooms.map((room) => presentRoom(room, player)),
    });
  }

  const feed: Feed = (_key, watcher) => {
    let sent: string | undefined;
    function send(rooms: StoredRoom[]): void {
      const versions = rooms.map(({ code, version }) => `${code} ${version}`).join();
      if (versions === sent) return;
      sent = versions;
      watcher.send(messageFor(rooms, watcher.player));
    }

    return withUndo(async (onStop) => {
      onStop(await lists.subscribe('', send));
      onStop(await changes.subscribe('', () => sending.wake()));
      const rooms = await read();
      if (sent === undefined) send(rooms);
    });
  };

  return { feed, announceChange: () => changes.publish('', 'changed'), sending };
}
