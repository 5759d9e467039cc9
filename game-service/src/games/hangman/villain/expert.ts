import {
  maxCommonRarity,
  maxRarity,
  type LexiconEntry,
} from '@reverse-hangman/shared/contracts/lexicon';
import type { Letter } from '@reverse-hangman/shared/letters/alphabet';
import { safestPlan } from './search';

/** By rarity. Common words are all as likely; in English the rest together get about a tenth. */
const weights = [500, 500, 500, 40, 8, 2];

export const likelihood = ({ rarity }: LexiconEntry): number => weights[rarity] ?? 1;

/** A phrase is made of the words that people use most, so here each step of rarity counts. */
export const likelihoodInPhrase = ({ rarity }: LexiconEntry): number => 5 ** (maxRarity - rarity);

/** Up to so many words, he plans for the rare ones too. */
const fewWords = 150;
/** With more, the likeliest letter will have to do. */
const mostWords = 10_000;
/** In words looked at. Ten times as much wins one more game in 2,000. */
const effort = 100_000;

/** The letter with which the fewest words hang him. Undefined if he sees nothing to choose. */
export function safestLetter(
  fitting: readonly LexiconEntry[],
  likeliestFirst: readonly Letter[],
  lives: number,
): Letter | undefined {
  const common = fitting.filter(({ rarity }) => rarity <= maxCommonRarity);
  const words = fitting.length <= fewWords || common.length <= lives ? fitting : common;
  if (words.length <= lives || words.length > mostWords) return undefined;

  const suspects = words.map((entry) => ({ letters: entry.letters, weight: likelihood(entry) }));
  return safestPlan(suspects, likeliestFirst, lives, effort).letter;
}
