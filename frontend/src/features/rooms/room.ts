import type { Api } from '@reverse-hangman/shared/client/api';
import type { Seat } from '@reverse-hangman/shared/contracts/basics';
import type { Room, RoomEdit } from '@reverse-hangman/shared/contracts/room';
import type { TFunction } from 'i18next';
import { spacedCode } from '../../play/online/codes';
import type { NameFault } from '../../play/players/name-field';
import { nameOf } from '../../play/players/names';

export type Member = Room['players'][number];

export const memberOf = (room: Room, playerId: string | undefined): Member | undefined =>
  room.players.find(({ id }) => id === playerId);

/** A null seat gives those who watch. */
export const membersAt = (room: Room, seat: Seat | null): Member[] =>
  room.players.filter((member) => member.seat === seat);

export function hostName(t: TFunction, room: Room): string {
  const host = memberOf(room, room.hostId);
  return host ? nameOf(t, host) : '';
}

/** Why a name will not do in this room, where nobody could tell two of one name apart. */
export function faultOfName(room: Room, typed: string, playerId?: string): NameFault | undefined {
  const plain = (name: string): string =>
    name.trim().replace(/\s+/g, ' ').normalize().toLowerCase();
  if (!plain(typed)) return 'missing';
  const isTaken = room.players.some(
    ({ id, name }) => id !== playerId && plain(name) === plain(typed),
  );
  return isTaken ? 'taken' : undefined;
}

export const takenSeats = (room: Room): Seat[] =>
  room.computers.flatMap((computer, seat) =>
    computer !== null || membersAt(room, seat).length > 0 ? [seat] : [],
  );

/** Whether those who hold them are here or not. */
export const hasEnoughSeats = (room: Room): boolean =>
  room.players.some(({ seat }) => seat !== null) && takenSeats(room).length >= room.minSeats;

/** In Hangman the first seat gives the word, unless the computer has a seat and `guesser` says. */
export function roleAt(
  { kind, computers, settings }: Room,
  seat: Seat,
): 'wordmaster' | 'guesser' | undefined {
  if (kind !== 'hangman') return undefined;
  const guesses = computers.some(Boolean)
    ? Boolean(computers[seat]) === (settings.guesser === 'computer')
    : seat === 1;
  return guesses ? 'guesser' : 'wordmaster';
}

/**
 * The game that is on. It names the room, which a game keeps from those who only watch. A party is
 * played on the room's own page.
 */
export function pathToGame({ status, gameId, code, party }: Room): string | undefined {
  if (status !== 'playing') return undefined;
  if (party) return `/rooms/${code}`;
  return gameId ? `/games/${gameId}?room=${code}` : undefined;
}

export const titleOf = (t: TFunction, { party, code }: Room): string =>
  t(party ? 'party.lobby.title' : 'lobby.title', { code: spacedCode(code) });

export type RoomRequest = (api: Api) => Promise<Room>;

export const editRoom =
  ({ code }: Room, body: RoomEdit): RoomRequest =>
  (api) =>
    api('PATCH /rooms/:code', { code, body });

/** It names the last game or party, so that a second tap begins nothing more. */
export const startRoom =
  ({ code, party, challengeCode, gameId }: Room): RoomRequest =>
  (api) =>
    api('POST /rooms/:code/start', { code, body: { after: party ? challengeCode : gameId } });

/** A null seat watches. */
export const moveMember =
  ({ code }: Room, playerId: string, seat: Seat | null): RoomRequest =>
  (api) =>
    api('PATCH /rooms/:code/players/:playerId', { code, playerId, body: { seat } });

export const blockMember =
  (room: Room, { id, name }: Member): RoomRequest =>
  async (api) => {
    await api('PUT /blocks/:id', { id, query: { name } });
    return removeMember(room, id)(api);
  };

export const removeMember =
  ({ code }: Room, playerId: string): RoomRequest =>
  (api) =>
    api('DELETE /rooms/:code/players/:playerId', { code, playerId });
