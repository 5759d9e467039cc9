import type { Field, Words } from '../field';
import type { Keep } from './keep';

/** It lies in the field's scratch space, and holds until the next survey. */
export interface Survey {
  /** How many letters no word has. */
  absent: number;
  /** By letter: the lower, the more promising. Infinite for one that tells no words apart. */
  costs: Float64Array;
}

/** By lives left: about how many look-alike words they can tell apart. */
const capacities = [0, 0, 3, 40, 200];

/**
 * The rule of thumb. A letter is promising if a hit would leave few enough words for the lives that
 * remain. On the last life, that is simply the safest letter.
 */
export function survey(field: Field, words: Words, lives: number): Survey {
  const { reveals, letterOf, distinct, weights } = field;
  const { seen, count, total, heaviest, risks, costs } = field.scratch;
  let seenCount = 0;
  for (const word of words) {
    const weight = weights[word] ?? 0;
    for (let at = word * distinct, end = at + distinct; at < end; at++) {
      const reveal = reveals[at] ?? 0;
      if (count[reveal] === 0) {
        seen[seenCount++] = reveal;
        total[reveal] = heaviest[reveal] = 0;
      }
      count[reveal] = (count[reveal] ?? 0) + 1;
      total[reveal] = (total[reveal] ?? 0) + weight;
      if (weight > (heaviest[reveal] ?? 0)) heaviest[reveal] = weight;
    }
  }

  const capacity = capacities[lives - 1] ?? 0;
  let absent = costs.length;
  for (let letter = 0; letter < costs.length; letter++) risks[letter] = costs[letter] = 0;
  for (let nth = 0; nth < seenCount; nth++) {
    const reveal = seen[nth] ?? 0;
    const letter = letterOf[reveal] ?? 0;
    const top = heaviest[reveal] ?? 0;
    const rivals = (total[reveal] ?? 0) - top;
    if (risks[letter] === 0) absent--;
    if (count[reveal] !== words.length) risks[letter] = (risks[letter] ?? 0) + top + rivals;
    if (rivals > 0) costs[letter] = (costs[letter] ?? 0) + rivals ** 2 / (rivals + capacity * top);
    count[reveal] = 0;
  }

  for (let letter = 0; letter < costs.length; letter++) {
    const risk = risks[letter] ?? 0;
    // Of letters that lose nothing, the commonest rules out the most.
    const cost = lives === 1 ? risk : (costs[letter] ?? 0) / risk - risk * 1e-6;
    costs[letter] = risk === 0 ? Infinity : cost;
  }
  return { absent, costs };
}

/** Takes the most promising letter out of a survey. */
export function takeLetter({ costs }: Survey, keep?: Keep): number | undefined {
  let best: number | undefined;
  let least = Infinity;
  for (let letter = 0; letter < costs.length; letter++) {
    const cost = costs[letter] ?? 0;
    if (cost >= least || keep?.[letter]) continue;
    best = letter;
    least = cost;
  }
  if (best !== undefined) costs[best] = Infinity;
  return best;
}
