// Who has the host's role. Pure functions, as a game's rules are.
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
  const isIdle = host?.connected === false && !isAway(host) && now - room.editedAt >= idleHostMs;
  if (host && !isIdle && awayFor(host, now) < reloadMs) return host;
  const here = members.filter((member) => (isIdle ? member.connected : !isAway(member)));
  return here.find(({ seat }) => seat !== null) ?? here[0] ?? host ?? members[0];
}

/** The room once the role is with one of `members`, who are those that stay. Null if none does. */
export function hostedAmong(room: StoredRoom, members: Member[], now: number): StoredRoom | null {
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
