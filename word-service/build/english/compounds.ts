import { words as wikipedia } from 'popular-english-words';
import { commonEnglish, noWords } from '../everyday';
import { stemsOf } from '../languages/loanwords';

/** Below this rank Wikipedia's words are mostly foreign. */
const lastRank = 100_000;

const isCompound = (word: string): boolean =>
  Array.from(word).some(
    (_letter, at) =>
      at >= 3 &&
      word.length - at >= 4 &&
      commonEnglish.has(word.slice(0, at)) &&
      commonEnglish.has(word.slice(at)),
  );

/**
 * Compounds that English has lately come to write as one word: "mixtape", "videogame". Wikipedia
 * shows that they are in use, but its list has no capitals. The Dutch spell checker borrows them
 * early, and shows that they are no names. What French has too is French: "discours".
 */
export function readNewCompounds(): string[] {
  const [dutch, french] = [stemsOf('nl'), stemsOf('fr')];
  return wikipedia
    .getMostPopular(lastRank)
    .filter(
      (word) => dutch.has(word) && !french.has(word) && !noWords.has(word) && isCompound(word),
    );
}
