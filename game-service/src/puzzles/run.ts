// The rules of a rush. Its end follows from the time, so nothing has to wake for it.
import type { JsonObject } from '@reverse-hangman/shared/contracts/basics';
import type { PuzzleRequest } from '@reverse-hangman/shared/contracts/puzzle';
import { rushSeconds, rushStrikes } from '@reverse-hangman/shared/games/puzzle-rush';

export interface Run extends PuzzleRequest {
  startedAt: number;
  score: number;
  /** The player's best before it. */
  toBeat: number;
  missed: { puzzleId: string; move: JsonObject }[];
  /** The last one dealt. It stays when the rush ends, so that a late answer can be told so. */
  puzzleId: string | null;
  ended: boolean;
}

export const hasStruckOut = ({ missed }: Run): boolean => missed.length >= rushStrikes;

/** 0 once it is over, for whatever reason. */
export const msLeft = ({ startedAt, ended }: Run, now: number): number =>
  ended ? 0 : Math.max(startedAt + rushSeconds * 1000 - now, 0);

/** The rating of the puzzle that follows so many answers. */
export const rushRating = (answers: number): number => 900 + 50 * answers;
