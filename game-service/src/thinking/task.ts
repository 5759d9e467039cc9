import type { Hint, RoundReview } from '@reverse-hangman/shared/contracts/analysis';
import type { JsonObject } from '@reverse-hangman/shared/contracts/basics';
import type { Level } from '@reverse-hangman/shared/games/levels';
import type { PuzzleTheme } from '@reverse-hangman/shared/games/puzzle-terms';
import type { GameKind } from '@reverse-hangman/shared/games/registry';
import type { Language } from '@reverse-hangman/shared/letters/alphabet';
import type { Lane, Study } from '../games/game';
import type { IndexedLexicon, LexiconIndex, Studied } from '../games/lexicon';
import type { Puzzle } from '../games/puzzles/puzzle';
import type { Stock } from '../games/puzzles/stock';

export interface Position {
  kind: GameKind;
  view: JsonObject;
  lexicon: IndexedLexicon | null;
}

/** All that is handed to a computer player, or the coach, for one question. */
type Question =
  /** With a `seed`, the same move every time. */
  | (Position & {
      about: 'move';
      level: Level;
      seed: number | null;
      recentWords: readonly string[];
    })
  | (Position & { about: 'hint' })
  | (Position & { about: 'round'; index: number })
  | { about: 'index'; text: Uint8Array }
  | (Study & { about: 'study'; lexicon: IndexedLexicon })
  | { about: 'stock'; kind: GameKind; language: Language; lexicon: IndexedLexicon }
  | { about: 'puzzle'; kind: GameKind; stock: Stock; seed: number; theme?: PuzzleTheme }
  | { about: 'proof'; kind: GameKind; stock: Stock; view: JsonObject }
  | { about: 'work'; kind: GameKind; task: JsonObject };

export interface Answers {
  move: JsonObject;
  hint: Hint | null;
  round: RoundReview | null;
  index: LexiconIndex;
  study: Studied;
  stock: Stock;
  puzzle: Puzzle | null;
  proof: Puzzle | null;
  work: JsonObject;
}

export interface Task<Asked extends Question = Question> {
  /** Whose turn in the lane it takes: a player's id, or else an address. */
  caller: string;
  lane: Lane;
  question: Asked;
}

export type Think = <Asked extends Question>(task: Task<Asked>) => Promise<Answers[Asked['about']]>;
