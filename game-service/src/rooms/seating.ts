// Who may sit where in a room. Pure functions, as a game's rules are.
import type { Seat } from '@reverse-hangman/shared/contracts/basics';
import type { PartyTerms } from '@reverse-hangman/shared/contracts/party';
import type { Player } from '@reverse-hangman/shared/contracts/player';
import type { Level } from '@reverse-hangman/shared/games/levels';
import type { GameKind } from '@reverse-hangman/shared/games/registry';
import { limits } from '@reverse-hangman/shared/limits';
import { ok, refuse, type Result } from '@reverse-hangman/shared/result';
import { shuffled, type Random } from '../games/random';
import { games } from '../games/registry';
import { absenceOf, memberOf, teamsOf, type Member, type StoredRoom } from './room';
import { isAbsentHost, withHost } from './tidy';
import { toldApart } from './namesakes';

export const whilePlaying = (): Result<never> =>
  refuse('wrong-phase', 'That has to wait until the game is over.');
const noSuchMember = (): Result<never> => refuse('not-found', 'That player is not in this room.');

export const minSeatsIn = ({ kind, party }: StoredRoom): number =>
  party ? 1 : Math.max(games[kind].seats.least, 2);

export const teamSizeIn = ({ party, kind }: StoredRoom): number =>
  party ? limits.playersInParty : games[kind].teamSize;

/** A host who presents a party is extra. */
function capacityOf(room: StoredRoom): number {
  if (!room.party) return limits.playersInRoom;
  return limits.playersInParty + Number(memberOf(room, room.hostId)?.seat === null);
}

/** People come and go in a party as they like, since each has a board of their own. */
const areSeatsFixed = ({ playing, party }: StoredRoom): boolean => playing && !party;

/** The seats with room for one more, the emptiest first. */
const freeSeats = (room: StoredRoom): Seat[] =>
  teamsOf(room)
    .map(({ players, computer }, seat) => ({ seat, size: computer ? Infinity : players.length }))
    .filter(({ size }) => size < teamSizeIn(room))
    .sort((a, b) => a.size - b.size)
    .map(({ seat }) => seat);

const withMember = (room: StoredRoom, id: string, fields: Partial<Member>): StoredRoom => ({
  ...room,
  members: room.members.map((member) =>
    member.player.id === id ? { ...member, ...fields } : member,
  ),
});

/** Who does something in a room is there, with or without a socket. */
export function seen(room: StoredRoom, playerId: string): StoredRoom {
  if (!memberOf(room, playerId)) return room;
  const back = withMember(room, playerId, { awaySince: null });
  return isAbsentHost(room, playerId) ? withHost(back, playerId) : back;
}

/** Who finds no seat, or arrives during a game, waits. Who is in the room already keeps their place. */
export function join(room: StoredRoom, player: Player): Result<StoredRoom> {
  if (memberOf(room, player.id))
    return ok(toldApart(withMember(room, player.id, { player }), player));
  if (room.removedIds.includes(player.id))
    return refuse('forbidden', 'The host has removed you from this room.');
  if (room.members.length >= capacityOf(room)) return refuse('room-full', 'This room is full.');

  const seat = areSeatsFixed(room) ? null : (freeSeats(room)[0] ?? null);
  const waitsFor = seat === null ? 'next-game' : undefined;
  const member: Member = { player, seat, waitsFor, connected: false, awaySince: null };
  return ok(toldApart({ ...room, members: [...room.members, member] }, player));
}

export function takeSeat(
  room: StoredRoom,
  playerId: string,
  seat: Seat | null,
): Result<StoredRoom> {
  const member = memberOf(room, playerId);
  if (!member) return noSuchMember();
  const moved = withMember(room, playerId, { seat, waitsFor: undefined });
  if (member.seat === seat) return ok(moved);
  if (areSeatsFixed(room)) return whilePlaying();
  if (seat !== null && seat >= room.computers.length)
    return refuse('invalid-request', `seat: there is no seat ${seat}.`);
  if (seat !== null && !freeSeats(room).includes(seat))
    return refuse('room-full', 'That team is full.');
  return ok({ ...moved, rematch: [] });
}

/** A seat that the host empties is meant to be empty, so those who wait do not move up into it. */
export function giveSeat(
  room: StoredRoom,
  playerId: string,
  seat: Seat | null,
): Result<StoredRoom> {
  if (seat !== null || memberOf(room, playerId)?.seat === null)
    return takeSeat(room, playerId, seat);
  const members = room.members.map((member): Member =>
    member.waitsFor ? { ...member, waitsFor: 'other-game' } : member,
  );
  return takeSeat({ ...room, members }, playerId, null);
}

export const handOn = (room: StoredRoom, playerId: string): Result<StoredRoom> =>
  memberOf(room, playerId) ? ok(withHost(room, playerId)) : noSuchMember();

/** Those who wait and are here take the free seats, in the order of their arrival. */
export const fillSeats = (room: StoredRoom): StoredRoom =>
  room.members
    .filter((member) => member.waitsFor === 'next-game' && !absenceOf(member))
    .reduce((next, { player }) => {
      const [seat] = freeSeats(next);
      return seat === undefined ? next : withMember(next, player.id, { seat, waitsFor: undefined });
    }, room);

/** `out` are the seats that the game in play goes on without. */
export function leave(
  room: StoredRoom,
  playerId: string,
  out: readonly Seat[],
): Result<StoredRoom> {
  const member = memberOf(room, playerId);
  if (!member) return noSuchMember();
  if (areSeatsFixed(room) && member.seat !== null && !out.includes(member.seat))
    return whilePlaying();
  return ok({
    ...room,
    members: room.members.filter((other) => other !== member),
    rematch: room.rematch.filter((seat) => seat !== member.seat),
  });
}

export function remove(
  room: StoredRoom,
  playerId: string,
  out: readonly Seat[],
): Result<StoredRoom> {
  if (isAbsentHost(room, playerId))
    return refuse('forbidden', 'You stand in for this host, and cannot remove them.');
  return leave(
    { ...room, removedIds: [...room.removedIds, playerId].slice(-limits.pageSize) },
    playerId,
    out,
  );
}

export function seatComputers(room: StoredRoom, computers: (Level | null)[]): Result<StoredRoom> {
  if (room.party) {
    return computers.some(Boolean)
      ? refuse('invalid-request', 'computers: a party has no seat for the computer.')
      : ok(room);
  }
  if (computers.length < minSeatsIn(room) || computers.length > room.computers.length) {
    return refuse(
      'invalid-request',
      `computers: must have one entry for each of the ${room.computers.length} seats.`,
    );
  }
  if (room.members.some(({ seat }) => seat !== null && computers[seat])) {
    return refuse('room-full', 'The computer can only fill a seat that nobody holds.');
  }
  return ok({ ...room, computers: room.computers.map((_level, seat) => computers[seat] ?? null) });
}

export const noComputersIn = (kind: GameKind): null[] =>
  Array.from({ length: games[kind].seats.most }, () => null);

const allFit = (room: StoredRoom): boolean =>
  room.members.every(({ seat }) => seat === null || seat < room.computers.length) &&
  teamsOf(room).every(({ players }) => players.length <= games[room.kind].teamSize);

/**
 * Everybody keeps their seat if all fit the game. Otherwise those who had one are seated anew in the
 * order of their arrival, and who finds none waits.
 */
export function seatForGame(room: StoredRoom, kind: GameKind): StoredRoom {
  const members = room.members.map((member): Member =>
    member.waitsFor ? { ...member, waitsFor: 'next-game' } : member,
  );
  const changed = { ...room, kind, members, computers: noComputersIn(kind) };
  if (allFit(changed)) return changed;

  const standing = { ...changed, members: members.map((member) => ({ ...member, seat: null })) };
  return members
    .filter(({ seat }) => seat !== null)
    .reduce<StoredRoom>((next, { player }) => {
      const [seat = null] = freeSeats(next);
      return withMember(next, player.id, seat === null ? { waitsFor: 'next-game' } : { seat });
    }, standing);
}

/** All who had a seat, or waited for one, play. */
export function seatForParty(room: StoredRoom, party: PartyTerms): StoredRoom {
  const members = room.members.map(({ player, seat, waitsFor, connected, awaySince }): Member => ({
    player,
    seat: seat !== null || waitsFor ? 0 : null,
    connected,
    awaySince,
  }));
  return { ...room, party, members, computers: [null], gameId: null, starting: undefined };
}

/** Those who played are seated in the order of their arrival, and who finds no seat waits. */
export function seatAfterParty(room: StoredRoom): Result<StoredRoom> {
  if (room.members.length > limits.playersInRoom)
    return refuse('room-full', `A room that is no party holds ${limits.playersInRoom} people.`);
  const members = room.members.map((member): Member =>
    member.seat === null ? member : { ...member, seat: null, waitsFor: 'next-game' },
  );
  const ordinary = { party: undefined, challengeCode: undefined, starting: undefined };
  return ok(fillSeats({ ...room, ...ordinary, members, computers: noComputersIn(room.kind) }));
}

/** Deals the players evenly to the seats that people hold, in another way than now if there is one. */
export function shuffle(room: StoredRoom, random: Random): Result<StoredRoom> {
  if (room.party) return refuse('wrong-phase', 'A party has no teams.');
  if (room.playing) return whilePlaying();
  const players = room.members.filter(({ seat }) => seat !== null);
  const seats = [...new Set(players.map(({ seat }) => seat))];
  if (seats.length < 2) return ok(room);
  // Teams that merely swap sides are no new teams, unless each is one player.
  const lineUpOf = (members: Member[]): string => {
    const teams = seats.map((seat) => members.map((member) => member.seat === seat).join());
    return (players.length > seats.length ? teams.sort() : teams).join();
  };
  for (;;) {
    const order = shuffled(players, random);
    const members = room.members.map((member) =>
      member.seat === null
        ? member
        : { ...member, seat: seats[order.indexOf(member) % seats.length] ?? null },
    );
    if (lineUpOf(members) !== lineUpOf(room.members)) return ok({ ...room, members, rematch: [] });
  }
}

export function askForRematch(room: StoredRoom, playerId: string): Result<StoredRoom> {
  const seat = memberOf(room, playerId)?.seat ?? null;
  if (seat === null) return refuse('forbidden', 'Only a player with a seat can ask for a rematch.');
  if (room.party) return refuse('wrong-phase', 'The host begins the next party.');
  if (room.gameId === null || room.playing)
    return refuse('wrong-phase', 'A rematch follows a finished game.');
  return ok({ ...room, rematch: [...new Set([...room.rematch, seat])] });
}
