import type { Random } from '../random';
import type { Book } from './book';

/** The starts of common words, so that people can go on from them. None comes twice. */
export const drawOpenings = (count: number, { openings }: Book, random: Random): string[] =>
  // Each waits for an exponential time, which is the shorter the more words begin with it.
  Array.from(openings, ([opening, words]) => ({ opening, wait: -Math.log(1 - random()) / words }))
    .sort((a, b) => a.wait - b.wait)
    .slice(0, count)
    .map(({ opening }) => opening);
