import { maxCommonRarity } from '@reverse-hangman/shared/contracts/lexicon';
import type { Level } from '@reverse-hangman/shared/games/levels';
import type { Alphabet } from '@reverse-hangman/shared/letters/alphabet';
import { countDistinct } from '@reverse-hangman/shared/letters/fold';
import type { Mind } from '../../game';
import { pick } from '../../random';
import { hasPlayableCount } from '../secret';
import { hardestOf } from './expert/wordmaster';
import { greedyGuesser } from './greedy';
import { rehearse } from './rehearsal';

const vocabularies: Record<Level, { maxRarity: number; maxLength: number }> = {
  easy: { maxRarity: 1, maxLength: 8 },
  medium: { maxRarity: maxCommonRarity, maxLength: 10 },
  hard: { maxRarity: maxCommonRarity, maxLength: 12 },
  expert: { maxRarity: maxCommonRarity, maxLength: 7 },
};

/** A common, inoffensive word that is none of those `played`. */
export function chooseWord(played: readonly string[], alphabet: Alphabet, mind: Mind): string {
  const { level, random } = mind;
  const lexicon = mind.lexicon();
  const { maxRarity, maxLength } = vocabularies[level];
  const used = new Set(played);
  const words = lexicon.pickable
    .filter(({ rarity, letters }) => rarity <= maxRarity && letters.length <= maxLength)
    .map(({ letters }) => letters)
    .filter((word) => hasPlayableCount(countDistinct(word)) && !used.has(word));

  /** Of so many words, the one on which the greedy guesser does best (1) or worst (-1). */
  const tryOut = (count: number, kindness: 1 | -1): string =>
    Array.from({ length: count }, () => pick(words, random))
      .map((word) => ({
        word,
        appeal: kindness * rehearse(word, alphabet, greedyGuesser(lexicon)),
      }))
      .reduce((best, other) => (other.appeal > best.appeal ? other : best)).word;

  switch (level) {
    case 'easy':
      return tryOut(4, 1);
    case 'medium':
      return pick(words, random);
    case 'hard':
      return tryOut(6, -1);
    case 'expert':
      return hardestOf(words, alphabet, lexicon, random);
  }
}
