// What is sent to the watchers of one room.
import { normaliseCode } from '@reverse-hangman/shared/codes';
import type { ServerMessage } from '@reverse-hangman/shared/contracts/live';
import type { Room } from '@reverse-hangman/shared/contracts/room';
import { limits } from '@reverse-hangman/shared/limits';
import { remember } from '../games/remember';
import { withUndo, type Feed, type StopWatching, type Watcher } from '../live/feed';
import type { Channel, Presence } from '../live/hub';
import { shareByKey, type Shared } from '../live/share';
import type { RoomKeeper } from './keeper';
import type { StoredRoom } from './room';
import type { PresentRoom } from './view';

interface RoomFeedParts {
  keeper: RoomKeeper;
  events: Channel<StoredRoom | null>;
  presence: Presence;
  presentRoom: PresentRoom;
}

/** A room's watchers on this replica. */
interface Audience {
  /** With the version that each was last sent. */
  watchers: Map<Watcher, number>;
  /** Null once it has closed. */
  latest: StoredRoom | null;
  hear: (room: StoredRoom | null) => void;
}

/** One message for all who see the same, which is then encoded once. */
const messageOf = remember((room: Room): ServerMessage => ({ type: 'room', room }));

const versionOf = (room: StoredRoom | null): number => room?.version ?? Infinity;

/** How long news may wait for more: a second in a full party, so that it hears of joins in batches. */
function pauseMs(before: StoredRoom | null, room: StoredRoom | null): number {
  if (!room || room.playing !== before?.playing) return 0;
  return room.members.length > limits.playersInRoom ? 5 * room.members.length : 0;
}

export function roomFeed({ keeper, events, presence, presentRoom }: RoomFeedParts): Feed {
  function tell(code: string, { watchers, latest: room }: Audience, watcher: Watcher): void {
    if (versionOf(room) <= (watchers.get(watcher) ?? -1)) return;
    watchers.set(watcher, versionOf(room));
    watcher.send(
      room ? messageOf(presentRoom(room, watcher.player)) : { type: 'room-closed', roomCode: code },
    );
  }

  const audiences = shareByKey(async (code): Promise<Shared<Audience>> => {
    let waiting: NodeJS.Timeout | undefined;
    const audience: Audience = { watchers: new Map(), latest: await keeper.load(code), hear };

    function tellAll(): void {
      clearTimeout(waiting);
      waiting = undefined;
      for (const watcher of audience.watchers.keys()) tell(code, audience, watcher);
    }

    function hear(room: StoredRoom | null): void {
      if (versionOf(room) <= versionOf(audience.latest)) return;
      const ms = pauseMs(audience.latest, room);
      audience.latest = room;
      if (ms === 0) tellAll();
      else waiting ??= setTimeout(tellAll, ms).unref();
    }

    return { value: audience, close: await events.subscribe(code, hear) };
  });

  /** A person's tabs and successive polls are one visit, so only the first and the last tidy. */
  const visits = shareByKey(async (key) => {
    const [code = '', personId = ''] = key.split(' ');
    const leave = await presence.enter(code, personId);
    const close: StopWatching = () => leave().then(() => keeper.refreshSoon(code));
    return { value: { isNoted: false }, close };
  });

  return (typed, watcher) =>
    withUndo(async (onStop) => {
      const code = normaliseCode(typed);
      const { value: audience, close } = await audiences(code);
      onStop(close);
      audience.latest ??= await keeper.load(code);
      const visit = await visits(`${code} ${watcher.id}`);
      onStop(visit.close);

      // Read again now that changes are heard, so that none falls in between.
      if (!visit.value.isNoted || !audience.latest.party) audience.hear(await keeper.refresh(code));
      visit.value.isNoted = true;

      // A socket that watches again brings the same watcher.
      const own = { ...watcher };
      onStop(() => void audience.watchers.delete(own));
      tell(code, audience, own);
    });
}
