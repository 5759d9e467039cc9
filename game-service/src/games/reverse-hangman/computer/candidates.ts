import type { LexiconEntry } from '@reverse-hangman/shared/contracts/lexicon';
import type { Letter } from '@reverse-hangman/shared/letters/alphabet';

/** Words that fit all that the guesser has seen. */
export type Candidates = readonly LexiconEntry[];

/** How likely a wordmaster is to choose a word, by its rarity. */
const weights = [1, 1, 0.8, 0.05, 0.02, 0.005];

const weightOf = ({ rarity }: LexiconEntry): number => weights[rarity] ?? 0;

export const totalWeight = (candidates: Candidates): number =>
  candidates.reduce((sum, candidate) => sum + weightOf(candidate), 0);

/** The letter that the least weight of words holds. Of equals, the first. */
export function safestLetter(candidates: Candidates, unguessed: readonly Letter[]): Letter {
  let safest = { letter: '', risk: Infinity };
  for (const letter of unguessed) {
    let risk = 0;
    for (const candidate of candidates) {
      if (candidate.letters.includes(letter)) risk += weightOf(candidate);
      if (risk >= safest.risk) break;
    }
    if (risk < safest.risk) safest = { letter, risk };
  }
  return safest.letter;
}

/** Groups words by what guessing the letter would show. The words that lack it come under ''. */
export function splitBy(candidates: Candidates, letter: Letter): Map<string, LexiconEntry[]> {
  const others = new RegExp(`[^${letter}]`, 'g');
  const groups = new Map<string, LexiconEntry[]>();
  for (const candidate of candidates) {
    const shown = candidate.letters.includes(letter) ? candidate.letters.replace(others, '_') : '';
    const group = groups.get(shown);
    if (group) group.push(candidate);
    else groups.set(shown, [candidate]);
  }
  return groups;
}
