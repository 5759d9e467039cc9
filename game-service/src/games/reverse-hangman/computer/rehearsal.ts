import { pointsFor } from '@reverse-hangman/shared/games/reverse-hangman';
import type { Alphabet, Letter } from '@reverse-hangman/shared/letters/alphabet';
import type { Mind } from '../../game';
import { afterGuess, bankedOutcome, standingOf, type Attempt } from '../round';
import { patternOf } from '../secret';
import { chooseLetter, shouldContinue, type Position } from './guesser';

export interface Guesser {
  chooseLetter(position: Position): Letter;
  shouldContinue(position: Position): boolean;
}

export const computerGuesser = (mind: Mind): Guesser => ({
  chooseLetter: (position) => chooseLetter(position, mind),
  shouldContinue: (position) => shouldContinue(position, mind),
});

/** Plays out a round on a word, and gives the guesser's points. A tiebreak is won half the time. */
export function rehearse(word: string, alphabet: Alphabet, guesser: Guesser): number {
  const letters = Array.from(word);
  const attempt: Attempt = { secret: { letters, cells: letters }, guessed: [], doubled: false };
  const position = (): Position => ({
    ...standingOf(attempt, alphabet),
    pattern: patternOf(attempt.secret, attempt.guessed),
    guessed: attempt.guessed,
    alphabet,
  });

  for (;;) {
    attempt.guessed.push(guesser.chooseLetter(position()));
    const next = afterGuess(attempt, alphabet);
    if (next === 'guessing') continue;
    if (next === 'tiebreak') return pointsFor.sweep / 2;
    if (next !== 'deciding') return pointsFor[next];

    attempt.doubled = guesser.shouldContinue(position());
    if (!attempt.doubled) return pointsFor[bankedOutcome(standingOf(attempt, alphabet).noble)];
  }
}
