// Who may sit where in a room. Pure functions, as a game's rules are.
import type { Seat } from '@reverse-hangman/shared/contracts/basics';
import type { Player } from '@reverse-hangman/shared/contracts/player';
import type { Level } from '@reverse-hangman/shared/games/levels';
import type { GameKind } from '@reverse-hangman/shared/games/registry';
import { limits } from '@reverse-hangman/shared/limits';
import { ok, refuse, type Result } from '@reverse-hangman/shared/result';
import { games } from '../games/registry';
import { toldApart } from './namesakes';
import { isTaken, memberOf, teamsOf, type Member, type StoredRoom } from './room';

export const whilePlaying = (): Result<never> =>
  refuse('wrong-phase', 'That has to wait until the game is over.');
const noSuchMember = (): Result<never> => refuse('not-found', 'That player is not in this room.');

/** The seats with room for one more, the emptiest first. */
const freeSeats = (room: StoredRoom): Seat[] =>
  teamsOf(room)
    .map(({ players, computer }, seat) => ({ seat, size: computer ? Infinity : players.length }))
    .filter(({ size }) => size < games[room.kind].teamSize)
    .sort((a, b) => a.size - b.size)
    .map(({ seat }) => seat);

const withMember = (room: StoredRoom, id: string, fields: Partial<Member>): StoredRoom => ({
  ...room,
  members: room.members.map((member) =>
    member.player.id === id ? { ...member, ...fields } : member,
  ),
});

/** Who finds no seat, or arrives during a game, watches. Who is in the room already keeps their place. */
export function join(room: StoredRoom, player: Player): Result<StoredRoom> {
  if (memberOf(room, player.id))
    return ok(toldApart(withMember(room, player.id, { player, awaySince: null }), player));
  if (room.removedIds.includes(player.id))
    return refuse('forbidden', 'The host has removed you from this room.');
  if (room.members.length >= limits.playersInRoom) return refuse('room-full', 'This room is full.');

  const seat = room.playing ? null : (freeSeats(room)[0] ?? null);
  const members = [...room.members, { player, seat, connected: false, awaySince: null }];
  return ok(toldApart({ ...room, members }, player));
}

export function takeSeat(
  room: StoredRoom,
  playerId: string,
  seat: Seat | null,
): Result<StoredRoom> {
  const member = memberOf(room, playerId);
  if (!member) return noSuchMember();
  if (member.seat === seat) return ok(room);
  if (room.playing) return whilePlaying();
  if (seat !== null && seat >= room.computers.length)
    return refuse('invalid-request', `seat: there is no seat ${seat}.`);
  if (seat !== null && !freeSeats(room).includes(seat))
    return refuse('room-full', 'That team is full.');
  return ok({ ...withMember(room, playerId, { seat }), rematch: [] });
}

/** `out` are the seats that the game in play goes on without. */
export function leave(
  room: StoredRoom,
  playerId: string,
  out: readonly Seat[],
): Result<StoredRoom> {
  const member = memberOf(room, playerId);
  if (!member) return noSuchMember();
  if (room.playing && member.seat !== null && !out.includes(member.seat)) return whilePlaying();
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
  return leave(
    { ...room, removedIds: [...room.removedIds, playerId].slice(-limits.pageSize) },
    playerId,
    out,
  );
}

export function seatComputers(room: StoredRoom, computers: (Level | null)[]): Result<StoredRoom> {
  if (computers.length !== room.computers.length) {
    return refuse(
      'invalid-request',
      `computers: must have one entry for each of the ${room.computers.length} seats.`,
    );
  }
  if (room.members.some(({ seat }) => seat !== null && computers[seat])) {
    return refuse('room-full', 'The computer can only fill a seat that nobody holds.');
  }
  return ok({ ...room, computers });
}

export const noComputersIn = (kind: GameKind): null[] =>
  Array.from({ length: games[kind].seats.most }, () => null);

const allFit = (room: StoredRoom): boolean =>
  room.members.every(({ seat }) => seat === null || seat < room.computers.length) &&
  teamsOf(room).every(({ players }) => players.length <= games[room.kind].teamSize);

/**
 * Everybody keeps their seat if all fit the game. Otherwise those who had one are seated anew in the
 * order of their arrival, as far as there is room.
 */
export function seatForGame(room: StoredRoom, kind: GameKind): StoredRoom {
  const changed = { ...room, kind, computers: noComputersIn(kind) };
  if (allFit(changed)) return changed;

  const standing = {
    ...changed,
    members: room.members.map((member) => ({ ...member, seat: null })),
  };
  return room.members
    .filter(({ seat }) => seat !== null)
    .reduce<StoredRoom>(
      (next, { player }) => withMember(next, player.id, { seat: freeSeats(next)[0] ?? null }),
      standing,
    );
}

export const minSeatsIn = ({ kind }: StoredRoom): number => Math.max(games[kind].seats.least, 2);

const takenSeats = (room: StoredRoom): Seat[] =>
  teamsOf(room).flatMap((team, seat) => (isTaken(team) ? [seat] : []));

/** Puts those who hold these seats on seats 0, 1 and so on. */
const reseat = (room: StoredRoom, order: Seat[]): StoredRoom => ({
  ...room,
  members: room.members.map((member) => ({
    ...member,
    seat: member.seat === null ? null : order.indexOf(member.seat),
  })),
  computers: room.computers.map((_level, seat) => room.computers[order[seat] ?? -1] ?? null),
});

/** The room with no gaps between its taken seats, which then are the game's. */
export function readyToStart(room: StoredRoom): Result<StoredRoom> {
  const taken = takenSeats(room);
  if (room.playing) return refuse('wrong-phase', 'The game has begun already.');
  if (taken.length < minSeatsIn(room)) {
    const which =
      minSeatsIn(room) === room.computers.length
        ? 'Each seat needs'
        : `${minSeatsIn(room)} seats need`;
    return refuse('wrong-phase', `${which} a player or the computer.`);
  }
  return room.members.every(({ seat }) => seat === null)
    ? refuse('wrong-phase', 'At least one seat needs a player.')
    : ok(reseat(room, taken));
}

export function askForRematch(room: StoredRoom, playerId: string): Result<StoredRoom> {
  const seat = memberOf(room, playerId)?.seat ?? null;
  if (seat === null) return refuse('forbidden', 'Only a player with a seat can ask for a rematch.');
  if (room.gameId === null || room.playing)
    return refuse('wrong-phase', 'A rematch follows a finished game.');
  return ok({ ...room, rematch: [...new Set([...room.rematch, seat])] });
}

export function isRematchAgreed(room: StoredRoom): boolean {
  const taken = takenSeats(room);
  const agrees = (seat: Seat): boolean =>
    room.computers[seat] !== null || room.rematch.includes(seat);
  return room.rematch.length > 0 && taken.length >= minSeatsIn(room) && taken.every(agrees);
}

/** Moves everybody on by one seat, which with two seats swaps the sides. */
export function swapSides(room: StoredRoom): StoredRoom {
  const taken = takenSeats(room);
  return reseat(room, [...taken.slice(-1), ...taken.slice(0, -1)]);
}
