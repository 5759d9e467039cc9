import { pointsFor } from '@reverse-hangman/shared/games/reverse-hangman/terms';
import type { Alphabet } from '@reverse-hangman/shared/letters/alphabet';
import { afterGuess, bankedOutcome, standingOf, type Attempt } from '../round';
import { positionOf, type Guesser } from './position';

/** Plays out a round on a word, and gives the guesser's points. A tiebreak is won half the time. */
export function rehearse(word: string, alphabet: Alphabet, guesser: Guesser): number {
  const letters = Array.from(word);
  const attempt: Attempt = { secret: { letters, cells: letters }, guessed: [], doubled: false };

  for (;;) {
    attempt.guessed.push(guesser.chooseLetter(positionOf(attempt, alphabet)));
    const next = afterGuess(attempt, alphabet);
    if (next === 'guessing') continue;
    if (next === 'tiebreak') return pointsFor.sweep / 2;
    if (next !== 'deciding') return pointsFor[next];

    attempt.doubled = guesser.shouldContinue(positionOf(attempt, alphabet));
    if (!attempt.doubled) return pointsFor[bankedOutcome(standingOf(attempt, alphabet).noble)];
  }
}
