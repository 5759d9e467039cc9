// Live state: games, the documents of collections, and the messages that wait for subscribers.
// There are two stores behind this interface.
//
// `embedded/` is one SQLite file for one process. Its tables:
//   games, moves       each game whole, and its moves, many to a row
//   journal            the steps that those two lack
//   move_keys, seated  a game's idempotency keys; the games in which a player has a seat
//   open_games         those that they have yet to finish
//   playing            how many games those are
//   documents, lists   every collection's documents, and the lists that they are in
//   messages           every subscriber's outbox
//   site, probe        the site's id; a row that the check of readiness writes
//
// `redis/` is for any number of replicas. Its keys begin with `rh:{N/16}:`, for the shard N of
// the game, player or document that they are about. `redis/shards.ts` gives the type of each:
//   game:ID, moves:ID, starting:ID   a game with its idempotency keys; its moves; its start
//   playing, clocks, expiries        the games in play; games by wake time; games by expiry
//   seated, open:ID, online:ID       a player's games; the unfinished ones; the one online
//   document:NAME:ID, wakes:NAME     a document of the collection NAME; its ids by wake time
//   lists                            the lists that the documents are in
//   waiting, messages                every subscriber's outbox: its order, and its contents
//   admitting:ID                     held while a player's slow games are counted for a new one
// Beside the shards are `rh:games:layout`, which is the version of all this, and
// `rh:games:deliverer:NAME`, the replica that delivers to the subscriber NAME.
import type { JsonObject, Seat } from '@reverse-hangman/shared/contracts/basics';
import type { BoardOfChallenge } from '@reverse-hangman/shared/contracts/board-of-challenge';
import type {
  GameResult,
  Opponent,
  Suggestion,
  Team,
} from '@reverse-hangman/shared/contracts/game';
import type { GameKind } from '@reverse-hangman/shared/games/registry';
import type { GameRecord } from '@reverse-hangman/shared/contracts/history';
import type { Note } from '@reverse-hangman/shared/node/notes';
import type { Range } from '@reverse-hangman/shared/node/paging';
import type { StoredMove } from '@reverse-hangman/shared/replay';
import type { Documents, StoredDocument } from './collections';

/** Rises when a release stores games or documents that the one before it would misread. */
export const storedFormat = 1;

export interface Clock {
  /** The rules' name for the turn. The clock runs on for as long as that stays the same. */
  turn: string;
  since: number;
  deadline: number;
}

/**
 * The feature that made a game, and its own name for the occasion: `room` and the code, `queue` and
 * the kind of game, `daily` and the date. A new feature picks a type, and subscribes by it.
 */
export interface Origin {
  type: string;
  id: string;
}

export interface StoredBoard extends BoardOfChallenge {
  /** They may watch it, once it is not sealed. */
  makerId: string;
  /** Who gave its word, unless that was drawn. */
  wordmasterId?: string;
  /** Whose row gets its score. */
  entrantId: string;
  /** Whether its word is an own list's. */
  fromList: boolean;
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
  origin: Origin | null;
  ranked: boolean;
  /** In a slow game: the days for a turn. */
  days?: number;
  /** In a slow game: as much of the site's downtime as its deadline allows for. */
  downtimeMs?: number;
  /** Whether anyone may find it: ranked, or in a public room without a password. */
  listed: boolean;
  /** For a daily challenge, its date. */
  daily: string | null;
  /** History gets the record of a sealed board only when the seal is lifted. */
  challenge?: StoredBoard;
  settings: JsonObject;
  seats: Team[];
  /** Milliseconds since 1970, as are all stored times. */
  startedAt: number;
  updatedAt: number;
  expiresAt: number;
  clock: Clock | null;
  /** By seat: how many times in a row its time has run out. */
  missed: number[];
  /** Whether it ended because a seat ran out of time: twice in a row, or once in a slow game. */
  forfeited: boolean;
  /** Whether a slow game ended with both sides late, and the score level. */
  abandoned?: boolean;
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

export const roomCodeOf = ({ origin }: StoredGame): string | null =>
  origin?.type === 'room' ? origin.id : null;

/** Whether it is the one online game that each of its players may be in. */
export const isExclusive = (game: StoredGame): boolean =>
  game.opponent === 'online' && game.days === undefined;

/** The expiry of a slow game in play and of no other, so the stores count such games by it. */
export const neverExpires = Number.MAX_SAFE_INTEGER;

/** When the game next needs attention, though nobody moves. A slow game has an alarm instead. */
export function wakeTimeOf({ computerAt, clock, days }: StoredGame): number | null {
  if (days !== undefined) return null;
  let first = clock?.deadline ?? null;
  for (const time of computerAt)
    if (time !== null && (first === null || time < first)) first = time;
  return first;
}

export interface EventFacts extends Pick<
  StoredGame,
  'kind' | 'revision' | 'origin' | 'listed' | 'days'
> {
  /** The same each time that the event is delivered, and no other's. */
  id: string;
  gameId: string;
  at: number;
  /** By seat. */
  playerIds: string[][];
}

/** What a game announces. No event holds a word, a board or a name, so any feature may pass one on. */
export type GameEvent = EventFacts &
  (
    | { type: 'begun' }
    /** Other seats may move than before. The deadline is the one that they had at that moment. */
    | { type: 'turn'; seats: readonly Seat[]; deadline: number | null }
    | {
        type: 'ended';
        result: GameResult;
        score: number[] | null;
        rounds: { outcome: string; points: number }[];
      }
  );

export interface KeyedMove {
  move: StoredMove;
  /** The idempotency key that the move came with. */
  key: string | null;
}

/** What is stored in one atomic step. */
export interface Change {
  game: StoredGame;
  move?: StoredMove;
  key?: string | null;
  /** With the last move: the game as history is to keep it. */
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
  /**
   * False, with nothing stored, if its id is taken or a player has no room for it: for one online
   * game, and `limits.slowGames` slow ones.
   */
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
  /** The unfinished ones. */
  countSlowGamesOf(playerId: string): Promise<number>;
  /** The ids of the games whose wake time has come. Other replicas do not get them for a while. */
  due(now: number): Promise<string[]>;
  /** The ids of all games that have a wake time, whenever that is. */
  timed(): Promise<string[]>;
  /** Drops the games whose time is up. What is in the outbox stays. */
  expire(now: number): Promise<void>;
}

/** A right that one replica has at a time, and that lapses in seconds. */
export interface Lease {
  /** Takes or prolongs it. False if another has it. */
  take: () => Promise<boolean>;
  release: () => Promise<void>;
}

/** What waits for one subscriber: history's records, or another's events. */
export interface Outbox<Body = GameRecord> {
  /** The oldest first. It may give fewer than were asked for, but one if there is one. */
  undelivered(range: Range): Promise<Body[]>;
  /** A record goes by the id of its game. */
  markDelivered(id: string): Promise<void>;
  /** Where replicas share the outbox. It is not given while there is nothing to deliver. */
  lease?: Lease;
}

/** One thing that a store holds, in a form that any store can take. Backups are made of these. */
export type Entry =
  | {
      type: 'game';
      game: StoredGame;
      moves: KeyedMove[];
      /** The ids of the players who have it among their open games. */
      openFor: string[];
    }
  | { type: 'document'; document: StoredDocument }
  | { type: 'record'; record: GameRecord }
  | { type: 'event'; subscriber: string; event: GameEvent };

export type GameEntry = Extract<Entry, { type: 'game' }>;

export interface Outboxes {
  /** History's, which gets the record of every finished game. */
  outbox: Outbox;
  /** From now on, each change stores the events that the subscriber wants in this outbox. */
  outboxFor: (subscriber: string, wants: (event: GameEvent) => boolean) => Outbox<GameEvent>;
  /** Calls back whenever this process has stored something for a subscriber. */
  onMessage: (subscriber: string, listener: () => void) => void;
}

/** A write resolves only once it would survive the process's death. */
export interface Store extends Outboxes {
  games: GameStore;
  documents: Documents;
  /** The id of the site that the games belong to. */
  siteId: Pick<Note, 'read' | 'write'>;
  /** Fails while nothing can be stored. */
  checkReady(): Promise<void>;
  /** Takes in what another store held. Documents, records and events keep the order of the calls. */
  put(entry: Entry): Promise<void>;
  isEmpty(): Promise<boolean>;
  /** Drops every game and document, and the outboxes. No server may be using the store. */
  clear(): Promise<void>;
  /** Games that have neither ended nor expired, and records that history lacks. It is cheap. */
  counts(): Promise<{ playing: number; undelivered: number }>;
  close(): Promise<void>;
}
