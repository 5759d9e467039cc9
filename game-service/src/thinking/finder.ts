import type { JsonObject } from '@reverse-hangman/shared/contracts/basics';
import type { Dictionary } from '@reverse-hangman/shared/contracts/words';
import { hasPuzzles, type PuzzleTheme } from '@reverse-hangman/shared/games/puzzle-terms';
import type { GameKind } from '@reverse-hangman/shared/games/registry';
import { ok, refuse, type Result } from '@reverse-hangman/shared/result';
import type { Puzzle } from '../games/puzzles/puzzle';
import type { Library } from './library';
import type { Think } from './task';

interface Source {
  caller: string;
  kind: GameKind;
  dictionary: Pick<Dictionary, 'id' | 'name' | 'origin' | 'language'>;
}

/** Has the workers make puzzles. */
export interface Finder {
  /** The same seed gives the same puzzle, so it is as secret as the answer. */
  find(source: Source, seed: number, theme?: PuzzleTheme): Promise<Result<Puzzle>>;
  prove(source: Source, view: JsonObject): Promise<Puzzle | null>;
}

function noPuzzles({ name, origin }: Source['dictionary']): Result<never> {
  const why =
    origin === 'bundled'
      ? `"${name}" has too few everyday words for puzzles`
      : "puzzles need a language's own dictionary, which says what words are everyday ones";
  return refuse('invalid-request', `dictionary: ${why}.`);
}

export const createFinder = ({ think, library }: { think: Think; library: Library }): Finder => ({
  async find({ caller, kind, dictionary }, seed, theme) {
    if (!hasPuzzles(dictionary)) return noPuzzles(dictionary);
    const stock = await library.stock(caller, dictionary.language, kind);
    const question = { about: 'puzzle' as const, kind, stock, seed, theme };
    const puzzle = await think({ caller, lane: 'quick', question });
    return puzzle ? ok(puzzle) : noPuzzles(dictionary);
  },

  async prove({ caller, kind, dictionary }, view) {
    if (!hasPuzzles(dictionary)) return null;
    const stock = await library.stock(caller, dictionary.language, kind);
    return think({ caller, lane: 'review', question: { about: 'proof', kind, stock, view } });
  },
});
