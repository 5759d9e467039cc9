import type { JsonObject, Seat } from '@reverse-hangman/shared/contracts/basics';
import type { Team } from '@reverse-hangman/shared/contracts/game';
import type { GameKind } from '@reverse-hangman/shared/games/registry';
import type { EveningScore, PartyTerms } from '@reverse-hangman/shared/contracts/party';
import type { Player } from '@reverse-hangman/shared/contracts/player';
import type { Absence, Room } from '@reverse-hangman/shared/contracts/room';
import type { Level } from '@reverse-hangman/shared/games/levels';
import type { Schema, Versioned } from '../store/collections';

export interface Member {
  player: Player;
  /** Null for one who watches. */
  seat: Seat | null;
  connected: boolean;
  /** When their last socket closed. Null while one is open, and for a client that never opens one. */
  awaySince: number | null;
  /** Whether they are in another online game. It is looked up only between the room's games. */
  busy?: true;
  /** For a watcher who wants to play: whether any game may seat them, or only a change of game. */
  waitsFor?: 'next-game' | 'other-game';
  /** Why the room's latest game began without them. */
  leftOut?: Absence;
}

export interface StoredRoom extends Versioned {
  code: string;
  kind: GameKind;
  settings: JsonObject;
  visibility: Room['visibility'];
  passwordHash: string | null;
  /** A digest of the idempotency key that opened it. */
  openedWith?: string;
  hostId: string;
  /** Those who lost the role by being absent, and get it back. The first has the best right. */
  absentHostIds?: string[];
  /** The longest present first. */
  members: Member[];
  /** By seat. */
  computers: (Level | null)[];
  /** Those whom the host has removed. They cannot come back. */
  removedIds: string[];
  gameId: string | null;
  /** A party has one seat, which all who play share, and no `gameId`. */
  party?: PartyTerms;
  /** The party in play, or else the last one. */
  challengeCode?: string;
  /** In a party: the host who set `settings.dictionary`. */
  listChosenBy?: string;
  /** The one who played last comes last. */
  evening?: EveningScore[];
  /** The next game or party, while it is being stored. Until it is, nothing in the room changes. */
  starting?: { gameId: string; since: number };
  /** Whether its game or party goes on, as of the last time that the room was tidied. */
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

/** An absence this short costs nothing: not the host's role, nor a part in a rematch. */
export const reloadMs = 5000;

export const awayFor = ({ awaySince }: Member, now: number): number => now - (awaySince ?? now);

export function absenceOf(member: Member): Absence | undefined {
  if (member.busy) return 'busy';
  return isAway(member) ? 'away' : undefined;
}

/** A public room is listed for as long as somebody is in it. */
export const isFindable = (room: StoredRoom): boolean =>
  room.visibility === 'public' && !room.members.every(isAway);

/** Everybody whom the room remembers. */
const playerIdsIn = ({
  members,
  removedIds,
  absentHostIds = [],
  evening = [],
}: StoredRoom): string[] => [
  ...members.map(({ player }) => player.id),
  ...removedIds,
  ...absentHostIds,
  ...evening.map(({ playerId }) => playerId),
];

export const publicRooms = 'public';
export const roomsOf = (playerId: string): string => `player ${playerId}`;

export const roomsSchema: Schema<StoredRoom> = {
  name: 'room',
  idOf: ({ code }) => code,
  listsOf: (room) => [
    ...(isFindable(room) ? [publicRooms] : []),
    ...playerIdsIn(room).map(roomsOf),
  ],
};

export const teamsOf = (room: StoredRoom): Team[] =>
  room.computers.map((computer, seat) => ({
    players: room.members.filter((member) => member.seat === seat).map(({ player }) => player),
    computer,
  }));

export const isTaken = ({ players, computer }: Team): boolean =>
  players.length > 0 || computer !== null;
