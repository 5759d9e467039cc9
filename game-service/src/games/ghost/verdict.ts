// What the rules need to be told of the lexicon. It is worked out in a worker.
import type { GhostRoundView } from '@reverse-hangman/shared/games/ghost/contract';
import type { Lexicon } from '../lexicon';
import { pick, type Random } from '../random';
import { solutionFor } from './book';
import { winningLetters, type Solution } from './solution';
import { exampleFor, isWord, nodeOf } from './tree';

const openingLength = 2;

export type Query = { minLength: number; players: number } & (
  | { about: 'start'; openings: number }
  /** `from` is how many of the letters were an opening. */
  | { about: 'fragment'; fragment: string; from: number }
);

export interface Loss {
  ending: 'word' | 'dead-end';
  /** In folded letters. */
  word: string | null;
  mistake: GhostRoundView['mistake'];
}

export interface Answers {
  start: { hasWords: boolean; openings: string[] };
  fragment: { loss: Loss | null };
}

/** The last of the loser's moves at which they could still have saved the round. */
function mistakeIn(fragment: string, from: number, solution: Solution): Loss['mistake'] {
  for (let at = fragment.length - 1; at >= from; at -= solution.players) {
    const letters = winningLetters(solution, fragment.slice(0, at));
    if (letters.length > 0) return { at, winningLetters: letters };
  }
  return null;
}

function lossBy(fragment: string, from: number, solution: Solution): Loss | null {
  const node = nodeOf(solution.tree, fragment);
  if (node !== null && !isWord(solution.tree, node)) return null;
  const mistake = mistakeIn(fragment, from, solution);
  return node === null
    ? { ending: 'dead-end', word: exampleFor(solution.tree, fragment.slice(0, -1)), mistake }
    : { ending: 'word', word: fragment, mistake };
}

/** The starts of common words, so that people can go on from them. None comes twice, if that can be. */
function drawOpenings(
  count: number,
  lexicon: Lexicon,
  minLength: number,
  random: Random,
): string[] {
  let starts = lexicon.pickable
    .filter(({ letters }) => letters.length >= minLength)
    .map(({ letters }) => letters.slice(0, openingLength));
  const openings: string[] = [];
  while (openings.length < count && starts.length > 0) {
    const opening = pick(starts, random);
    openings.push(opening);
    starts = starts.filter((start) => start !== opening);
  }
  return openings;
}

export function consult(query: Query, lexicon: Lexicon, random: Random): Answers[Query['about']] {
  const solution = solutionFor(lexicon, query.minLength, query.players);
  if (query.about === 'fragment') return { loss: lossBy(query.fragment, query.from, solution) };
  return {
    hasWords: solution.tree.size > 1,
    openings:
      query.openings > 0 ? drawOpenings(query.openings, lexicon, query.minLength, random) : [],
  };
}
