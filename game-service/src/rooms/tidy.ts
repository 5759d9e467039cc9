// Who has the host's role, and who is still in a room. Pure functions, as a game's rules are.
import { limits } from '@reverse-hangman/shared/limits';
import { awayFor, isAway, memberOf, reloadMs, type Member, type StoredRoom } from './room';

/** For a host who never opens a socket, and so is never seen to leave. */
const idleHostMs = 5 * 60_000;

export const isAbsentHost = ({ absentHostIds = [] }: StoredRoom, playerId: string): boolean =>
  absentHostIds.includes(playerId);

/** If the new host had the role before, those who stood in for them have no more claim to it. */
export function withHost(room: StoredRoom, hostId: string): StoredRoom {
  const { absentHostIds = [] } = room;
  const place = absentHostIds.indexOf(hostId);
  return { ...room, hostId, absentHostIds: absentHostIds.slice(0, place < 0 ? undefined : place) };
}

/** The longest-present player, and one who watches only if there is none. */
function standInAmong(room: StoredRoom, members: Member[], now: number): Member | undefined {
  const host = members.find(({ player }) => player.id === room.hostId);
  // A class must not get its teacher's role. A party goes on by itself while its host is away.
  if (host && room.party) return host;
  const isIdle = host?.connected === false && !isAway(host) && now - room.editedAt >= idleHostMs;
  if (host && !isIdle && awayFor(host, now) < reloadMs) return host;
  const here = members.filter((member) => (isIdle ? member.connected : !isAway(member)));
  return here.find(({ seat }) => seat !== null) ?? here[0] ?? host ?? members[0];
}

/** The room once the role is with one of `members`, who are those that stay. Null if none does. */
function hostedAmong(room: StoredRoom, members: Member[], now: number): StoredRoom | null {
  const { hostId, absentHostIds = [] } = room;
  const returned = absentHostIds.find((id) =>
    members.some(({ player, connected }) => connected && player.id === id),
  );
  const next = returned ?? standInAmong(room, members, now)?.player.id;
  if (next === undefined) return null;

  const keepsClaim = next !== hostId && memberOf(room, hostId);
  const claims = keepsClaim ? [...absentHostIds, hostId] : absentHostIds;
  return withHost({ ...room, absentHostIds: claims.slice(0, limits.playersInRoom) }, next);
}

interface Circumstances {
  now: number;
  /** The ids of those who have a socket open on the room. */
  present: string[];
  playing: boolean;
}

/** Long enough to go and send the link from another app. */
const seatKeptMs = 10 * 60_000;

/** For players who never open a socket, and so are never seen to leave. */
const unusedMs = 30 * 60_000;

const returnMs = 10_000;
const checkUpMs = 5 * 60_000;

/** Nothing tells a room that a member's game elsewhere has ended. */
const busyCheckUpMs = 5000;

function noticed(member: Member, present: Set<string>, now: number): Member {
  if (present.has(member.player.id)) return { ...member, connected: true, awaySince: null };
  return member.connected ? { ...member, connected: false, awaySince: now } : member;
}

/** Brings a room up to date with who is there and how long they have been gone. Null closes it. */
export function tidy(room: StoredRoom, circumstances: Circumstances): StoredRoom | null {
  const { now, playing } = circumstances;
  const present = new Set(circumstances.present);
  // A party has no need of any one player, and would never end if it waited for an empty room.
  const keepsSeats = playing && !room.party;
  const members = room.members
    .map((member) => noticed(member, present, now))
    .filter((member) => awayFor(member, now) < seatKeptMs || (keepsSeats && member.seat !== null));

  const hosted = hostedAmong(room, members, now);
  const usedAt = keepsSeats || members.some(({ connected }) => connected) ? now : room.usedAt;
  if (!hosted || now - Math.max(usedAt, room.editedAt) >= unusedMs) return null;

  const graceEnds = members.flatMap(({ awaySince }) =>
    awaySince === null ? [] : [awaySince + reloadMs, awaySince + seatKeptMs],
  );
  const awaitsBusy = members.some((member) => member.busy && !isAway(member));
  const checkUp = now + (awaitsBusy ? busyCheckUpMs : checkUpMs);
  const wakeAt = Math.min(checkUp, ...graceEnds.filter((time) => time > now));
  const rematch = room.rematch.filter((seat) =>
    members.some(
      (member) => member.seat === seat && !member.busy && awayFor(member, now) < reloadMs,
    ),
  );
  return { ...hosted, members, rematch, playing, usedAt, tidiedAt: now, wakeAt };
}

/** After an outage, nobody's absence counts until they have had time to come back. */
export const afterOutage = (room: StoredRoom, now: number): StoredRoom => ({
  ...room,
  usedAt: now,
  members: room.members.map((member) =>
    member.connected || isAway(member)
      ? { ...member, connected: false, awaySince: now + returnMs }
      : member,
  ),
});
