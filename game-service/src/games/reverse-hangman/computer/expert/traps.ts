import type { Lexicon } from '../../../lexicon';
import type { Candidates } from '../candidates';
import { sweepGreedily } from '../greedy';
import { wordsShapedLike, type Position } from '../position';

const known = new WeakMap<Candidates, ReadonlySet<string>>();

/** With more lives than this, hardly any word is a trap. */
export const maxTrapLives = 3;

/** The words of a position's shape on which always taking the safest letter runs out of lives. */
export function trapsIn(position: Position, lexicon: Lexicon): ReadonlySet<string> {
  if (position.maxLives > maxTrapLives) return new Set();
  const words = wordsShapedLike(position, lexicon);
  let traps = known.get(words);
  if (!traps) {
    const pattern = Array.from(words[0]?.letters ?? '', () => null);
    const opening = { ...position, pattern, guessed: [], lives: position.maxLives };
    const swept = new Set(sweepGreedily(opening, lexicon).flatMap((group) => group.words));
    traps = new Set(words.filter((word) => !swept.has(word)).map(({ letters }) => letters));
    known.set(words, traps);
  }
  return traps;
}
