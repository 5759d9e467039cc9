import type { Seat } from '@reverse-hangman/shared/contracts/basics';
import type { Reaction } from '@reverse-hangman/shared/games/reactions';
import type { StoredGame } from '../store/store';

export interface Attendance {
  /** The ids of the players who have a socket open on the game. */
  connected: string[];
  spectators: number;
}

/** What is published under a game's id. */
export type GameEvent =
  /** With `onlyFor`, nothing has changed that another seat or a spectator could see. */
  | { type: 'changed'; game: StoredGame; onlyFor?: Seat }
  | { type: 'reaction'; playerId: string; reaction: Reaction }
  | ({ type: 'presence' } & Attendance);
