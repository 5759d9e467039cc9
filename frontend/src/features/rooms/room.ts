import type { Seat } from '@reverse-hangman/shared/contracts/basics';
import type { Room } from '@reverse-hangman/shared/contracts/room';

export type Member = Room['players'][number];

export const memberOf = (room: Room, playerId: string | undefined): Member | undefined =>
  room.players.find(({ id }) => id === playerId);

/** A null seat gives those who watch. */
export const membersAt = (room: Room, seat: Seat | null): Member[] =>
  room.players.filter((member) => member.seat === seat);

export const hostName = (room: Room): string => memberOf(room, room.hostId)?.name ?? '';

export const isReady = (room: Room): boolean =>
  room.computers.includes(null) &&
  room.computers.every((computer, seat) => computer !== null || membersAt(room, seat).length > 0);

export const absentPlayers = (room: Room): Member[] =>
  room.players.filter(({ seat, connected }) => seat !== null && !connected);

/** The game that is on. It names the room, which a game keeps from those who only watch. */
export const pathToGame = ({ status, gameId, code }: Room): string | undefined =>
  status === 'playing' && gameId ? `/games/${gameId}?room=${code}` : undefined;

/** In two halves, as one would read it out. */
export const spacedCode = (code: string): string =>
  `${code.slice(0, code.length / 2)} ${code.slice(code.length / 2)}`;
