import type { Alphabet } from '@reverse-hangman/shared/letters/alphabet';
import type { Lexicon } from '../../lexicon';
import { likelihood, likelihoodInPhrase, safestLetter } from './expert';
import { bySpelling, byWords, together, type Odds } from './odds';
import type { Spelling } from './spelling';
import { read, type Part, type Sight } from './words';

export interface Learning {
  alphabet: Alphabet;
  lexicon: Lexicon;
  spelling: Spelling;
}

export interface Appraisal {
  /** How many words fit. */
  words: number;
  /** The unused letters, the best first. */
  letters: Odds[];
}

export function appraise(sight: Sight, isExpert: boolean, learning: Learning): Appraisal {
  const { alphabet, lexicon, spelling } = learning;
  const unused = alphabet.letters.filter((letter) => !sight.guessed.includes(letter));
  const reading = read(sight, lexicon);
  const parts = reading.filter(({ cells }) => cells.includes(null));
  const weigh = reading.length > 1 ? likelihoodInPhrase : likelihood;
  const spelled = (part: Part): Odds[] => bySpelling(part, unused, spelling, alphabet);
  const listed = (part: Part): Odds[] =>
    part.fitting.length > 0 ? byWords(part, unused, isExpert ? weigh : () => 1) : spelled(part);

  const merit = isExpert ? 'chance' : 'blanks';
  const letters = together(parts.map(listed), unused).sort((a, b) => b[merit] - a[merit]);
  // Where the list cannot tell letters apart, spelling does, in case the word is in no list.
  if (letters[0]?.[merit] === letters[1]?.[merit]) {
    const hunches = new Map(
      together(parts.map(spelled), unused).map(({ letter, chance }) => [letter, chance]),
    );
    const hunch = ({ letter }: Odds): number => hunches.get(letter) ?? 0;
    letters.sort((a, b) => b[merit] - a[merit] || hunch(b) - hunch(a));
  }

  // A phrase that is read word by word has too many readings to search.
  const [part, another] = reading;
  if (isExpert && part && !another) {
    const likeliestFirst = letters.map(({ letter }) => letter);
    const safest = safestLetter(part.fitting, likeliestFirst, sight.lives);
    letters.sort((a, b) => Number(b.letter === safest) - Number(a.letter === safest));
  }
  return { words: parts.reduce((sum, { fitting }) => sum + fitting.length, 0), letters };
}
