import { isAway, type Member, type StoredRoom } from './room';

export interface Circumstances {
  now: number;
  /** The ids of those who have a socket open on the room. */
  present: string[];
  playing: boolean;
}

/** An absence this short costs nothing: neither the host's role nor a wish for a rematch. */
const reloadMs = 5000;

/** Long enough to go and send the link from another app. */
const seatKeptMs = 10 * 60_000;

/** These two are for players who never open a socket, and so are never seen to leave. */
const idleHostMs = 5 * 60_000;
const unusedMs = 30 * 60_000;

const returnMs = 10_000;
const checkUpMs = 5 * 60_000;

function noticed(member: Member, { now, present }: Circumstances): Member {
  if (present.includes(member.player.id)) return { ...member, connected: true, awaySince: null };
  return member.connected ? { ...member, connected: false, awaySince: now } : member;
}

const awayFor = ({ awaySince }: Member, now: number): number => now - (awaySince ?? now);

/** The role passes to the longest-present player, and to one who watches only if there is none. */
function hostAmong(
  members: Member[],
  { hostId, editedAt }: StoredRoom,
  now: number,
): Member | undefined {
  const host = members.find(({ player }) => player.id === hostId);
  const isIdle = host?.connected === false && !isAway(host) && now - editedAt >= idleHostMs;
  if (host && !isIdle && awayFor(host, now) < reloadMs) return host;
  const here = members.filter((member) => (isIdle ? member.connected : !isAway(member)));
  return here.find(({ seat }) => seat !== null) ?? here[0] ?? host ?? members[0];
}

/** Brings a room up to date with who is there and how long they have been gone. Null closes it. */
export function tidy(room: StoredRoom, circumstances: Circumstances): StoredRoom | null {
  const { now, playing } = circumstances;
  const members = room.members
    .map((member) => noticed(member, circumstances))
    .filter((member) => awayFor(member, now) < seatKeptMs || (playing && member.seat !== null));

  const host = hostAmong(members, room, now);
  const usedAt = playing || members.some(({ connected }) => connected) ? now : room.usedAt;
  if (!host || now - Math.max(usedAt, room.editedAt) >= unusedMs) return null;

  const graceEnds = members.flatMap(({ awaySince }) =>
    awaySince === null ? [] : [awaySince + reloadMs, awaySince + seatKeptMs],
  );
  const wakeAt = Math.min(now + checkUpMs, ...graceEnds.filter((time) => time > now));
  const rematch = room.rematch.filter((seat) =>
    members.some((member) => member.seat === seat && awayFor(member, now) < reloadMs),
  );
  return {
    ...room,
    members,
    rematch,
    hostId: host.player.id,
    playing,
    usedAt,
    tidiedAt: now,
    wakeAt,
  };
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
