import { pointsFor } from '@reverse-hangman/shared/games/reverse-hangman/terms';
import type { Lexicon } from '../../lexicon';
import { bankedOutcome, sweptOutcome } from '../round';
import { fieldFor, wordsThatFit, type Field, type Words } from './field';
import { risksIn, split, weigh } from './words';
import { rarestFirst, type Guesser, type Position } from './position';

/** The letter that the least weight of words holds. Of equals, the first. */
function safestOf(field: Field, words: Words, unguessed: readonly number[]): number {
  const risks = risksIn(field, words);
  return unguessed.reduce((a, b) => ((risks[b] ?? 0) < (risks[a] ?? 0) - 1e-9 ? b : a));
}

const unguessedIn = (position: Position, lexicon: Lexicon): number[] =>
  rarestFirst(position, lexicon).map((letter) => position.alphabet.letters.indexOf(letter));

/** Goes on to the end, always with the safest letter. Gives the words that it sweeps, and the lives left. */
export function sweepGreedily(
  field: Field,
  position: Position,
  lexicon: Lexicon,
): { words: Words; lives: number }[] {
  const swept: { words: Words; lives: number }[] = [];

  function play(words: Words, unguessed: number[], lives: number): void {
    if (lives === 0 || words.length === 0) return;
    const hidden = field.distinct - (position.maxLives - lives);
    if (words.length === 1 || unguessed.length === hidden) {
      swept.push({ words, lives });
      return;
    }
    const letter = safestOf(field, words, unguessed);
    const rest = unguessed.filter((other) => other !== letter);
    const { miss, hits } = split(field, words, letter);
    play(miss, rest, lives);
    for (const hit of hits) play(hit, rest, lives - 1);
  }

  play(wordsThatFit(field, position), unguessedIn(position, lexicon), position.lives);
  return swept;
}

/** Always takes the safest letter, or with no word left that fits, the rarest. */
export const greedyGuesser = (lexicon: Lexicon): Guesser => ({
  chooseLetter(position) {
    const field = fieldFor(position, lexicon);
    return (
      field.letters[
        safestOf(field, wordsThatFit(field, position), unguessedIn(position, lexicon))
      ] ?? ''
    );
  },

  shouldContinue(position) {
    const field = fieldFor(position, lexicon);
    const { maxLives } = position;
    const noble = position.lives === maxLives;
    const banked = weigh(field, wordsThatFit(field, position)) * pointsFor[bankedOutcome(noble)];
    const continued = sweepGreedily(field, position, lexicon).reduce(
      (sum, { words, lives }) =>
        sum + weigh(field, words) * pointsFor[sweptOutcome(noble, lives === maxLives)],
      0,
    );
    return continued > banked;
  },
});
