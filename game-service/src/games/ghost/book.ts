import { maxRarity, type LexiconEntry } from '@reverse-hangman/shared/contracts/lexicon';
import type { Vocabulary } from '@reverse-hangman/shared/games/ghost/terms';
import type { Lexicon, Studied } from '../lexicon';
import type { Random } from '../random';
import { growTree } from './grow';
import { solve, type Solution } from './solution';

/** All that Ghost needs of a lexicon. With it, a verdict or a move is only a matter of looking up. */
export interface Book extends Studied {
  /** For two players, and for each number up to `maxPlayers`. */
  solutions: Solution[];
  /** How many of the common words begin with each opening. */
  openings: Map<string, number>;
}

/** What a book is written for. */
export type Edition = Record<'minLength' | 'maxPlayers', number> & {
  vocabulary: Vocabulary;
  allowed?: string[];
};

const openingLength = 2;

const bytesPerNode = { tree: 12, solution: 3 };

function* entriesFor(lexicon: Lexicon, { allowed = [] }: Edition): Iterable<LexiconEntry> {
  // First, so that a word which is listed anyway keeps its own rarity.
  for (const letters of allowed) yield { letters, rarity: maxRarity, use: 'name' };
  yield* lexicon.entries();
}

export function writeBook(lexicon: Lexicon, edition: Edition): Book {
  const { minLength, vocabulary, maxPlayers } = edition;
  const tree = growTree(entriesFor(lexicon, edition), minLength, vocabulary, lexicon.forms());
  const openings = new Map<string, number>();
  for (const { letters } of lexicon.pickable) {
    const opening = letters.slice(0, openingLength);
    if (letters.length >= minLength) openings.set(opening, (openings.get(opening) ?? 0) + 1);
  }
  const solutions = Array.from({ length: maxPlayers - 1 }, (_none, nth) => solve(tree, nth + 2));
  const size = tree.size * (bytesPerNode.tree + solutions.length * bytesPerNode.solution);
  return { solutions, openings, size };
}

export function solutionFor({ solutions }: Book, players: number): Solution {
  const solution = solutions.find((one) => one.players === players);
  if (!solution) throw new Error(`Ghost is not played by ${players}.`);
  return solution;
}

/** The starts of common words, so that people can go on from them. None comes twice. */
export const drawOpenings = (count: number, { openings }: Book, random: Random): string[] =>
  // Each waits for an exponential time, which is the shorter the more words begin with it.
  Array.from(openings, ([opening, words]) => ({ opening, wait: -Math.log(1 - random()) / words }))
    .sort((a, b) => a.wait - b.wait)
    .slice(0, count)
    .map(({ opening }) => opening);
