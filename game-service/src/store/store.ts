import type { JsonObject, Seat } from '@reverse-hangman/shared/contracts/basics';
import type { Opponent, Suggestion, Team } from '@reverse-hangman/shared/contracts/game';
import type { GameKind } from '@reverse-hangman/shared/games/registry';
import type { GameRecord } from '@reverse-hangman/shared/contracts/history';
import type { Range } from '@reverse-hangman/shared/node/paging';
import type { StoredMove } from '@reverse-hangman/shared/replay';
import type { GameEvent } from '../events/game-events';
import type { StoredRoom } from '../rooms/room';
import type { Entry } from './entry';

/** Rises whenever a release changes the shape of a stored game, its state or a room. */
export const storedFormat = 1;

export interface Clock {
  /** The rules' name for the turn. The clock runs on for as long as that stays the same. */
  turn: string;
  since: number;
  deadline: number;
}

/** Where an online game was arranged. */
export interface Venue {
  roomCode: string | null;
  ranked: boolean;
  /** Whether anyone may find it: ranked, or in a public room without a password. */
  listed: boolean;
}

/** The feature that made a game, and its own name for the occasion, such as a room's code. */
export interface Origin {
  type: string;
  id: string;
}

export function originOf({ venue, daily, kind }: StoredGame): Origin | null {
  if (venue?.roomCode) return { type: 'room', id: venue.roomCode };
  if (venue?.ranked) return { type: 'queue', id: kind };
  return daily ? { type: 'daily', id: daily } : null;
}

export interface StoredGame {
  format: typeof storedFormat;
  id: string;
  kind: GameKind;
  /** The number of moves made. */
  version: number;
  /** The number of changes stored, moves or not. */
  revision: number;
  opponent: Opponent;
  venue: Venue | null;
  /** For a daily challenge, its date. */
  daily: string | null;
  settings: JsonObject;
  seats: Team[];
  /** Milliseconds since 1970, as are all stored times. */
  startedAt: number;
  updatedAt: number;
  expiresAt: number;
  clock: Clock | null;
  /** By seat: how many times in a row its time has run out. */
  missed: number[];
  /** Whether it ended because a seat kept running out of time. */
  forfeited: boolean;
  /** In a ranked game: the seats that have made no move of their own yet. */
  unmoved?: Seat[];
  /** The seat that resigned such a game before all had moved. */
  resigner?: Seat;
  /** By seat: when the computer makes its next move there, if that is paced. */
  computerAt: (number | null)[];
  /** By seat. */
  suggestions: Suggestion[][];
  /** The spectator's view at the start. */
  opening: JsonObject;
  /** Only the game's own rules read this. */
  state: unknown;
}

/** Each once, though on one device a player holds every seat. */
export const playerIdsOf = ({ seats }: Pick<StoredGame, 'seats'>): string[] => [
  ...new Set(seats.flatMap(({ players }) => players.map(({ id }) => id))),
];

/** Refuses another format: a newer replica may be writing beside this one. */
export function parseStored(json: string): unknown {
  const stored = JSON.parse(json) as { format: unknown };
  if (stored.format !== storedFormat)
    throw new Error(`Stored state has format ${String(stored.format)}.`);
  return stored;
}

/** When the game next needs attention, though nobody moves. */
export function wakeTimeOf({ computerAt, clock }: StoredGame): number | null {
  let first = clock?.deadline ?? null;
  for (const time of computerAt)
    if (time !== null && (first === null || time < first)) first = time;
  return first;
}

/** What is stored in one atomic step. */
export interface Change {
  game: StoredGame;
  move?: StoredMove;
  /** The idempotency key that the move came with. */
  key?: string | null;
  /** With the last move: what goes into the outbox. */
  record?: GameRecord | null;
  events?: GameEvent[];
  /** The ids of players who are out of the game, and so free to join another. */
  released?: string[];
}

/** A game's next revision, in which the player `from` has given way to `to`, or has a new name. */
export interface Reseating {
  game: StoredGame;
  from: string;
  to: string;
  /** Takes the place of the game's record, if that is still in the outbox. */
  record: GameRecord | null;
}

export interface GameStore {
  /** False, with nothing stored, if its id is taken, or it is online and a player is in another. */
  create(game: StoredGame, events?: GameEvent[]): Promise<boolean>;
  load(id: string): Promise<StoredGame | null>;
  /** Compare and set: false, with nothing stored, unless the game is the very next revision. */
  save(change: Change): Promise<boolean>;
  /** As `save`. The game's moves, keys and indexes pass to the new id, at the latest in that step. */
  reseat(change: Reseating): Promise<boolean>;
  movesOf(id: string): Promise<StoredMove[]>;
  hasKey(id: string, key: string): Promise<boolean>;
  /** A player's unfinished games, the one last played first. */
  openGamesOf(playerId: string, range: Range): Promise<StoredGame[]>;
  /** The ids of all games in which a player has a seat, finished ones too. */
  gamesOf(playerId: string): Promise<string[]>;
  onlineGameOf(playerId: string): Promise<StoredGame | null>;
  /** The ids of the games whose wake time has come. Other replicas do not get them for a while. */
  due(now: number): Promise<string[]>;
  /** The ids of all games that have a wake time, whenever that is. */
  timed(): Promise<string[]>;
  /** Drops the games whose time is up. What is in the outbox stays. */
  expire(now: number): Promise<void>;
}

export interface RoomStore {
  load(code: string): Promise<StoredRoom | null>;
  /** Compare and set, on the room's version. Version 0 creates it, if its code is free. */
  save(room: StoredRoom): Promise<boolean>;
  remove(code: string): Promise<void>;
  /** The codes of all rooms. */
  codes(): Promise<string[]>;
  /** The rooms that are open to be found, the newest first. */
  findable(range: Range): Promise<StoredRoom[]>;
  /** The codes of the rooms whose `wakeAt` has come. Other replicas do not get them for a while. */
  due(now: number): Promise<string[]>;
}

export interface Outbox {
  /** The oldest first. It may give fewer than were asked for, but one if there is one. */
  undelivered(range: Range): Promise<GameRecord[]>;
  markDelivered(gameId: string): Promise<void>;
  /** Where replicas share the outbox: the right to deliver it, which lapses in seconds. */
  lease?: {
    /** Takes or prolongs it. False if another has it, or there is nothing to deliver. */
    take(): Promise<boolean>;
    release(): Promise<void>;
  };
}

export interface Counts {
  /** Games that have begun, and have neither ended nor expired. */
  playing: number;
  rooms: number;
  undelivered: number;
}

/** Where live state is kept. A write resolves only once it would survive the process's death. */
export interface Store {
  games: GameStore;
  rooms: RoomStore;
  outbox: Outbox;
  /** Fails while nothing can be stored. */
  checkReady(): Promise<void>;
  /** Takes in what another store held. Records enter the outbox in the order they are put. */
  put(entry: Entry): Promise<void>;
  isEmpty(): Promise<boolean>;
  /** Drops every game and room, and the outbox. No server may be using the store. */
  clear(): Promise<void>;
  /** Cheap enough for every scrape of the metrics. */
  counts(): Promise<Counts>;
  close(): Promise<void>;
}
