import type { RoundFacts } from '@reverse-hangman/shared/contracts/history';
import { goalFor, livesFor } from '@reverse-hangman/shared/games/reverse-hangman/terms';
import { alphabetOf, languages } from '@reverse-hangman/shared/letters/alphabet';
import { countDistinct, fold } from '@reverse-hangman/shared/letters/fold';

/**
 * For a round of format 1, which does not say: whether its last guess both took the last life and
 * reached the goal. An uploaded list's language is not kept, so there any that fits is taken.
 */
export function wasTied(
  { word, guesses, outcome }: RoundFacts,
  dictionary: string | null,
): boolean {
  if (!['sweep', 'hanged'].includes(outcome) || !guesses.at(-1)?.hit) return false;
  const hits = guesses.filter(({ hit }) => hit).length;
  const named = languages.filter((language) => dictionary?.split('-')[0] === language);
  const candidates = (named.length > 0 ? named : languages).map(alphabetOf);
  const alphabet = candidates.find(
    (one) => guesses.every(({ letter }) => one.letters.includes(letter)) && fold(word, one),
  );
  if (!alphabet) return false;
  const distinct = countDistinct(fold(word, alphabet)?.letters ?? []);
  const isAtGoal = alphabet.letters.length - guesses.length < goalFor(distinct);
  return hits === livesFor(distinct) && (outcome === 'sweep' || isAtGoal);
}
