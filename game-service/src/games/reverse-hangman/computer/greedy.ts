import { pointsFor } from '@reverse-hangman/shared/games/reverse-hangman';
import type { Letter } from '@reverse-hangman/shared/letters/alphabet';
import type { Lexicon } from '../../lexicon';
import { bankedOutcome, sweptOutcome } from '../round';
import { safestLetter, splitBy, totalWeight, type Candidates } from './candidates';
import {
  distinctLettersIn,
  fitsIn,
  rarestFirst,
  wordsShapedLike,
  type Guesser,
  type Position,
} from './position';

function candidatesIn(position: Position, lexicon: Lexicon): Candidates {
  const fits = fitsIn(position);
  return wordsShapedLike(position, lexicon).filter(({ letters }) => fits.test(letters));
}

/** Goes on to the end, always with the safest letter. Gives the words that it sweeps, by lives left. */
export function sweepGreedily(
  position: Position,
  lexicon: Lexicon,
): { words: Candidates; lives: number }[] {
  const swept: { words: Candidates; lives: number }[] = [];

  function play(words: Candidates, unguessed: Letter[], lives: number): void {
    if (lives === 0) return;
    const hidden = distinctLettersIn(position) - (position.maxLives - lives);
    if (words.length === 1 || unguessed.length === hidden) {
      swept.push({ words, lives });
      return;
    }
    const letter = safestLetter(words, unguessed);
    const rest = unguessed.filter((other) => other !== letter);
    for (const [shown, group] of splitBy(words, letter))
      play(group, rest, shown ? lives - 1 : lives);
  }

  play(candidatesIn(position, lexicon), rarestFirst(position, lexicon), position.lives);
  return swept;
}

/** Always takes the safest letter, or with no word left that fits, the rarest. */
export const greedyGuesser = (lexicon: Lexicon): Guesser => ({
  chooseLetter: (position) =>
    safestLetter(candidatesIn(position, lexicon), rarestFirst(position, lexicon)),

  shouldContinue(position) {
    const { maxLives } = position;
    const noble = position.lives === maxLives;
    const banked = totalWeight(candidatesIn(position, lexicon)) * pointsFor[bankedOutcome(noble)];
    const continued = sweepGreedily(position, lexicon).reduce(
      (sum, { words, lives }) =>
        sum + totalWeight(words) * pointsFor[sweptOutcome(noble, lives === maxLives)],
      0,
    );
    return continued > banked;
  },
});
