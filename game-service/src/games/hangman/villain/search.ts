// Which letter loses the fewest words, if he plays on as well as he can: branch and bound over the
// fields that could be left, each with the lives that he would have.
import {
  maxCommonRarity,
  maxRarity,
  type LexiconEntry,
} from '@reverse-hangman/shared/contracts/lexicon';
import type { Letter } from '@reverse-hangman/shared/letters/alphabet';
import { fieldOf, optionsIn, split, type Field, type Option, type Suspect } from './field';

interface Plan {
  /** Undefined if no letter tells the words apart. */
  letter: Letter | undefined;
  /** The weight of the words that would hang him. */
  loss: number;
}

interface Search {
  /** The loss if it is below `limit`, and otherwise a number from `limit` up to the loss. */
  lossAfter(field: Field, option: Option, lives: number, limit: number): number;
}

/** Each pass tries so many letters at every turn. The last is exact. */
const breadths = [1, 2, 4, Infinity];
const leastBreadthAtFirst = 6;

/** Once the `budget` of words to look at is spent, all that it has not explored counts as lost. */
function createSearch(breadth: number, budget: { words: number }): Search {
  const known: Map<number, { loss: number; exact: boolean }>[] = [];
  const atLeast = (tag: number, lives: number): number => known[lives]?.get(tag)?.loss ?? 0;

  function lossAfter(field: Field, option: Option, lives: number, limit: number): number {
    const onMiss = lives === 1 ? option.missed.weight : atLeast(option.missed.tag, lives - 1);
    if (onMiss >= limit) return onMiss;
    if (budget.words < 0) return Infinity;
    budget.words -= field.words.length;

    const { missed, hit } = split(field, option.letter);
    const open = hit.filter(({ words }) => words.length > lives);
    const floors = open.map(({ tag }) => atLeast(tag, lives));
    let loss = floors.reduce((sum, floor) => sum + floor, 0);
    if (loss + onMiss >= limit) return loss + onMiss;

    loss += lossOf(missed, lives - 1, limit - loss);
    open.forEach((rest, index) => {
      if (loss >= limit) return;
      loss -= floors[index] ?? 0;
      loss += lossOf(rest, lives, limit - loss);
    });
    return loss;
  }

  function lossOf(field: Field, lives: number, limit: number): number {
    // Every miss rules out a word.
    if (field.words.length <= lives) return 0;
    if (lives === 0) return field.weight;
    const seen = known[lives]?.get(field.tag);
    if (seen && (seen.exact || seen.loss >= limit)) return seen.loss;

    const floor = seen?.loss ?? 0;
    const options = optionsIn(field, breadth);
    let loss = options.length > 0 ? Infinity : 0;
    for (const option of options) {
      if (loss <= floor) break;
      loss = Math.min(loss, lossAfter(field, option, lives, Math.min(loss, limit)));
    }
    (known[lives] ??= new Map()).set(field.tag, { loss, exact: loss < limit });
    return loss;
  }

  return { lossAfter };
}

/**
 * The best that it finds by looking at `effort` words, and with effort enough the best there is.
 * Of letters that are as safe and as likely, it takes the first in `unused`.
 */
export function safestPlan(
  suspects: readonly Suspect[],
  unused: readonly Letter[],
  lives: number,
  effort: number,
): Plan {
  const field = fieldOf(suspects, unused);
  const options = optionsIn(field, Infinity);
  if (!options[0]) return { letter: undefined, loss: 0 };

  const budget = { words: effort };
  let best = { option: options[0], loss: Infinity };
  for (const breadth of breadths) {
    const search = createSearch(breadth, budget);
    const rivals = options.slice(0, Math.max(breadth, leastBreadthAtFirst));
    for (const option of new Set([best.option, ...rivals])) {
      const loss = search.lossAfter(field, option, lives, best.loss);
      if (loss < best.loss) best = { option, loss };
    }
  }
  return { letter: unused[best.option.letter], loss: best.loss };
}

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
