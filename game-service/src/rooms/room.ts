import type { JsonObject, Seat } from '@reverse-hangman/shared/contracts/basics';
import type { Team } from '@reverse-hangman/shared/contracts/game';
import type { GameKind } from '@reverse-hangman/shared/games/registry';
import type { Player } from '@reverse-hangman/shared/contracts/player';
import type { Room } from '@reverse-hangman/shared/contracts/room';
import type { Level } from '@reverse-hangman/shared/games/levels';

export interface Member {
  player: Player;
  /** Null for one who watches. */
  seat: Seat | null;
  connected: boolean;
  /** When their last socket closed. Null while one is open, and for a client that never opens one. */
  awaySince: number | null;
}

export interface StoredRoom {
  format: number;
  code: string;
  version: number;
  kind: GameKind;
  settings: JsonObject;
  visibility: Room['visibility'];
  passwordHash: string | null;
  hostId: string;
  /** The longest present first. */
  members: Member[];
  /** By seat. */
  computers: (Level | null)[];
  /** Those whom the host has removed. They cannot come back. */
  removedIds: string[];
  gameId: string | null;
  /** Whether that game goes on, as of the last time that the room was tidied. */
  playing: boolean;
  rematch: Seat[];
  /** When somebody was last connected to it, or its game last went on. */
  usedAt: number;
  /** When somebody last did something in it. */
  editedAt: number;
  tidiedAt: number;
  /** When it next needs tidying. */
  wakeAt: number;
}

export const memberOf = (room: StoredRoom, playerId: string | undefined): Member | undefined =>
  room.members.find(({ player }) => player.id === playerId);

export const isAway = (member: Member): boolean => member.awaySince !== null;

/** A public room is listed for as long as somebody is in it. */
export const isFindable = (room: StoredRoom): boolean =>
  room.visibility === 'public' && !room.members.every(isAway);

export const teamsOf = (room: StoredRoom): Team[] =>
  room.computers.map((computer, seat) => ({
    players: room.members.filter((member) => member.seat === seat).map(({ player }) => player),
    computer,
  }));

export const isTaken = ({ players, computer }: Team): boolean =>
  players.length > 0 || computer !== null;
