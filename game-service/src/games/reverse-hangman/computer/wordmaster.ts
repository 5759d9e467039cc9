import type { Level } from '@reverse-hangman/shared/games/levels';
import type { Alphabet } from '@reverse-hangman/shared/letters/alphabet';
import { countDistinct } from '@reverse-hangman/shared/letters/fold';
import type { Mind } from '../../game';
import { pick } from '../../random';
import { hasPlayableCount } from '../secret';
import { computerGuesser, rehearse } from './rehearsal';

interface Taste {
  maxRarity: number;
  maxLength: number;
  /** How many words are tried out on a guesser before one is chosen. */
  tries: number;
  /** 1 to choose the word on which the guesser did best, -1 for the worst. */
  kindness: 1 | -1;
}

const tastes: Record<Level, Taste> = {
  easy: { maxRarity: 1, maxLength: 8, tries: 4, kindness: 1 },
  medium: { maxRarity: 2, maxLength: 10, tries: 1, kindness: 1 },
  hard: { maxRarity: 2, maxLength: 12, tries: 6, kindness: -1 },
  expert: { maxRarity: 2, maxLength: 12, tries: 12, kindness: -1 },
};

/** A common, inoffensive word that is none of those `played` in this match. */
export function chooseWord(played: readonly string[], alphabet: Alphabet, mind: Mind): string {
  const { maxRarity, maxLength, tries, kindness } = tastes[mind.level];
  const words = mind
    .lexicon()
    .pickable.filter(({ rarity, letters }) => rarity <= maxRarity && letters.length <= maxLength)
    .map(({ letters }) => letters)
    .filter((word) => hasPlayableCount(countDistinct(word)) && !played.includes(word));

  const guesser = computerGuesser({ ...mind, level: 'hard' });
  return Array.from({ length: tries }, () => pick(words, mind.random))
    .map((word) => ({ word, appeal: kindness * rehearse(word, alphabet, guesser) }))
    .reduce((best, other) => (other.appeal > best.appeal ? other : best)).word;
}
