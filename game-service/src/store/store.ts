import type { JsonObject } from '@reverse-hangman/shared/contracts/basics';
import type { Opponent, Team } from '@reverse-hangman/shared/contracts/game';
import type { GameKind } from '@reverse-hangman/shared/contracts/games/registry';
import type { GameRecord, RecordedMove } from '@reverse-hangman/shared/contracts/history';
import type { Range } from '@reverse-hangman/shared/node/paging';

/** Rises whenever the shape of a stored game, or of any game's state, changes. */
export const gameFormat = 1;

export interface StoredGame {
  format: typeof gameFormat;
  id: string;
  kind: GameKind;
  /** The number of moves made. */
  version: number;
  opponent: Opponent;
  settings: JsonObject;
  seats: Team[];
  /** Milliseconds since 1970, as are all stored times. */
  startedAt: number;
  updatedAt: number;
  expiresAt: number;
  /** The spectator's view at the start. */
  opening: JsonObject;
  /** Only the game's own rules read this. */
  state: unknown;
}

/** One move, stored in one atomic step. */
export interface Change {
  game: StoredGame;
  move: RecordedMove;
  /** The idempotency key that the move came with. */
  key: string | null;
  /** With the last move: what goes into the outbox. */
  record: GameRecord | null;
}

export interface Outbox {
  /** The oldest first. */
  undelivered(range: Range): Promise<GameRecord[]>;
  markDelivered(gameId: string): Promise<void>;
}

/** Where live games are kept. A write resolves only once it would survive the process's death. */
export interface GameStore extends Outbox {
  create(game: StoredGame): Promise<void>;
  load(id: string): Promise<StoredGame | null>;
  /** Compare and set: false, with nothing stored, unless the game is the very next version. */
  save(change: Change): Promise<boolean>;
  movesOf(id: string): Promise<RecordedMove[]>;
  hasKey(id: string, key: string): Promise<boolean>;
  /** A player's unfinished games, the one last played first. */
  openGamesOf(playerId: string, range: Range): Promise<StoredGame[]>;
  /** Drops the games whose time is up. What is in the outbox stays. */
  expire(now: number): Promise<void>;
  close(): Promise<void>;
}
