import type { JsonObject } from '@reverse-hangman/shared/contracts/basics';
import type { PuzzleRequest } from '@reverse-hangman/shared/contracts/puzzle';
import { hasPuzzles } from '@reverse-hangman/shared/games/puzzle-terms';
import { newcomer } from '@reverse-hangman/shared/glicko';
import type { Kit } from '@reverse-hangman/shared/node/service';
import type { Puzzle as Found } from '../games/puzzles/puzzle';
import type { WordService } from '../neighbours/word-service';
import type { Finder } from '../thinking/finder';
import { shelfIdOf, type ProvedPuzzle } from './puzzle';

/** Turns what the workers find into puzzles that can be kept. */
export interface Maker {
  offers(request: PuzzleRequest): Promise<boolean>;
  /** The same draw gives the same puzzle on every replica, and another on every other site. */
  draw(request: PuzzleRequest, first: number, count: number): Promise<ProvedPuzzle[]>;
  /** Null unless the position makes a fair puzzle. */
  prove(caller: string, request: PuzzleRequest, view: JsonObject): Promise<ProvedPuzzle | null>;
}

export interface MakerParts extends Pick<Kit, 'derive'> {
  finder: Finder;
  words: Pick<WordService, 'dictionary' | 'listOnly' | 'rulingsIn'>;
}

type Source = Parameters<Finder['find']>[0];

/** The finder's estimate is better than none, so a new puzzle is less uncertain than a new player. */
const firstDeviation = 200;

/** All shelves share one caller's turns, so together they hold up the computer no more than one. */
const stocker = 'the puzzles';

export function createMaker({ finder, words, derive }: MakerParts): Maker {
  async function sourceOf(caller: string, request: PuzzleRequest): Promise<Source | null> {
    const dictionary = await words.dictionary(request.dictionary);
    return dictionary && hasPuzzles(dictionary) ? { caller, kind: request.kind, dictionary } : null;
  }

  async function kept(request: PuzzleRequest, found: Found): Promise<ProvedPuzzle> {
    const { kind, dictionary } = request;
    const { key, difficulty, ...proof } = found;
    const checks = found.words.map((word) => words.listOnly.check(word, dictionary));
    return {
      ...proof,
      // The key spells out the words. Under the site's secret, no guess at them can be tested.
      id: derive(`puzzle ${shelfIdOf(request)} ${key}`).toString('hex', 0, 6),
      kind,
      dictionary,
      words: (await Promise.all(checks)).map(({ word }) => word),
      glicko: { ...newcomer, rating: difficulty, deviation: firstDeviation },
    };
  }

  return {
    offers: async (request) => (await sourceOf(stocker, request)) !== null,

    async draw(request, first, count) {
      const source = await sourceOf(stocker, request);
      if (!source) return [];
      const found: Found[] = [];
      for (let nth = first; nth < first + count; nth++) {
        const seed = derive(`puzzle seed ${shelfIdOf(request)} ${nth}`).readUInt32BE();
        const result = await finder.find(source, seed);
        if (result.ok) found.push(result.value);
      }
      return Promise.all(found.map((one) => kept(request, one)));
    },

    async prove(caller, request, view) {
      const source = await sourceOf(caller, request);
      const found = source && (await finder.prove(source, view));
      return found && kept(request, found);
    },
  };
}
