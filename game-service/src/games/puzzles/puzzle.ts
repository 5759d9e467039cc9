import type { JsonObject } from '@reverse-hangman/shared/contracts/basics';
import type { PuzzleWhy } from '@reverse-hangman/shared/contracts/puzzle-proof';
import type { PuzzleTheme } from '@reverse-hangman/shared/games/puzzle-terms';
import type { Language } from '@reverse-hangman/shared/letters/alphabet';
import type { Result } from '@reverse-hangman/shared/result';
import type { Lexicon } from '../lexicon';
import type { Random } from '../random';
import type { Stock } from './stock';

/** A position and its proof. Only `theme`, `view` and `difficulty` may be shown before the answer. */
export interface Puzzle<View = JsonObject, Move = JsonObject> {
  /** Equal for puzzles that a player would take for the same. It spells out the words. */
  key: string;
  theme: PuzzleTheme;
  view: View;
  best: Move[];
  /** The everyday words that fit, in folded letters, the commonest first. */
  words: string[];
  why: PuzzleWhy;
  /** A first rating. */
  difficulty: number;
}

/** The most everyday words that a player is asked to think of. */
export const maxWords = 8;

/** How a game has puzzles. All but `judge` runs in a worker. */
export interface Puzzles<View = JsonObject, Move = JsonObject> {
  stock(lexicon: Lexicon, language: Language): Stock;
  /** Null if the words yield none. It takes another theme if it finds none of the one asked for. */
  find(stock: Stock, random: Random, theme?: PuzzleTheme): Puzzle<View, Move> | null;
  /** For the view of whoever was to move in a game. Null unless that makes a fair puzzle. */
  prove?(view: View, stock: Stock): Puzzle<View, Move> | null;
  /** Whether a move is right. One that the game would refuse is refused in the same way. */
  judge(puzzle: Pick<Puzzle<View, Move>, 'view' | 'best'>, move: Move): Result<boolean>;
}
