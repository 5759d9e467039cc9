import { maxCommonRarity, type LexiconEntry } from '@reverse-hangman/shared/contracts/lexicon';
import { minLengths } from '@reverse-hangman/shared/games/ghost/terms';

/** How far a round of Ghost can go, whatever its settings. Words are folded letters. */
export interface Reach {
  isListed(letters: string): boolean;
  /** Whether this word is sure to end a round, so that nothing that begins with it is ever spelled. */
  ends(word: string): boolean;
  /** The words that the lexicon lacks and that a round can reach. `isWord` is asked of no others. */
  among(candidates: string[], isWord: (letters: string) => boolean): string[];
}

const shortestEnd = Math.max(...minLengths);

/** Whether any of the words begins with some letters, and is longer. */
function goesOnTest(entries: LexiconEntry[]): (start: string) => boolean {
  const words = entries.map(({ letters }) => letters).sort();
  return (start) => {
    let [low, high] = [0, words.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if ((words[middle] ?? '') <= start) low = middle + 1;
      else high = middle;
    }
    return words[low]?.startsWith(start) ?? false;
  };
}

export function reachOf(lexicon: LexiconEntry[]): Reach {
  const rarities = new Map(lexicon.map(({ letters, rarity }) => [letters, rarity]));
  const anyGoesOn = goesOnTest(lexicon);
  const commonGoesOn = goesOnTest(lexicon.filter(({ rarity }) => rarity <= maxCommonRarity));

  function ends(word: string): boolean {
    if (word.length < shortestEnd) return false;
    const rarity = rarities.get(word);
    if (rarity === undefined) return !anyGoesOn(word);
    return rarity <= maxCommonRarity || !commonGoesOn(word);
  }

  function isPastAnEnd(letters: string): boolean {
    for (let length = shortestEnd; length < letters.length; length++) {
      const start = letters.slice(0, length);
      if (rarities.has(start) && ends(start)) return true;
    }
    return false;
  }

  function among(candidates: string[], isWord: (letters: string) => boolean): string[] {
    let lastEnd: string | undefined;
    return candidates.toSorted().filter((letters) => {
      if (lastEnd && letters.startsWith(lastEnd)) return false;
      if (rarities.has(letters) || isPastAnEnd(letters) || !isWord(letters)) return false;
      if (ends(letters)) lastEnd = letters;
      return true;
    });
  }

  return { isListed: (letters) => rarities.has(letters), ends, among };
}
