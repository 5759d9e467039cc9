// Sums and splits over the words of a field.
import type { Field, Words } from './field';

export const letterAt = (
  { reveals, letterOf, distinct }: Field,
  word: number,
  nth: number,
): number => letterOf[reveals[word * distinct + nth] ?? 0] ?? 0;

export function weigh({ weights }: Field, words: Words): number {
  let total = 0;
  for (const word of words) total += weights[word] ?? 0;
  return total;
}

/** By letter: the weight of the words that hold it. */
export function risksIn(field: Field, words: Words): Float64Array {
  const { reveals, letterOf, distinct, weights } = field;
  const risks = new Float64Array(field.letters.length);
  for (const word of words) {
    const weight = weights[word] ?? 0;
    for (let at = word * distinct, end = at + distinct; at < end; at++) {
      const letter = letterOf[reveals[at] ?? 0] ?? 0;
      risks[letter] = (risks[letter] ?? 0) + weight;
    }
  }
  return risks;
}

/** What guessing a letter leaves: the words without it, and those with it by what it shows. */
export function split(field: Field, words: Words, letter: number): { miss: Words; hits: Words[] } {
  const { reveals, letterOf, distinct } = field;
  const miss: number[] = [];
  const shown: number[] = [];
  const hits: number[][] = [];
  for (const word of words) {
    let at = word * distinct;
    const end = at + distinct;
    while (at < end && letterOf[reveals[at] ?? 0] !== letter) at++;
    if (at === end) {
      miss.push(word);
      continue;
    }
    const reveal = reveals[at] ?? 0;
    const group = hits[shown.indexOf(reveal)];
    if (group) group.push(word);
    else {
      shown.push(reveal);
      hits.push([word]);
    }
  }
  return { miss, hits };
}

/** The one set of letters to bet on when no life can be spared: a word that has it, and its weight. */
export function likeliestSet(field: Field, words: Words): { word: number; weight: number } {
  const {
    letterSets,
    weights,
    scratch: { setWeights },
  } = field;
  const likeliest = { word: 0, weight: 0 };
  for (const word of words) {
    const set = letterSets[word] ?? 0;
    const weight = (setWeights[set] = (setWeights[set] ?? 0) + (weights[word] ?? 0));
    if (weight <= likeliest.weight) continue;
    likeliest.word = word;
    likeliest.weight = weight;
  }
  for (const word of words) setWeights[letterSets[word] ?? 0] = 0;
  return likeliest;
}
