import type { JsonObject } from '@reverse-hangman/shared/contracts/basics';
import type { Puzzle, PuzzleRequest, Solution } from '@reverse-hangman/shared/contracts/puzzle';
import type { Glicko } from '@reverse-hangman/shared/glicko';
import type { Puzzle as Found } from '../games/puzzles/puzzle';

/** A puzzle with its answer. */
export interface ProvedPuzzle extends PuzzleRequest, Omit<Found, 'key' | 'difficulty'> {
  id: string;
  glicko: Glicko;
}

export const shelfIdOf = ({ kind, dictionary }: PuzzleRequest): string => `${kind} ${dictionary}`;

/** All that may be sent before the answer. */
export const posed = ({ id, kind, dictionary, theme, glicko, view }: ProvedPuzzle): Puzzle => ({
  id,
  kind,
  dictionary,
  theme,
  rating: Math.round(glicko.rating),
  view,
});

export const solutionOf = ({ best, words, why }: ProvedPuzzle, move: JsonObject): Solution => ({
  move,
  best,
  words,
  why,
});
