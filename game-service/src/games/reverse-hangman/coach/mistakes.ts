import type { RoundReview } from '@reverse-hangman/shared/contracts/analysis';
import type { ViewOf } from '@reverse-hangman/shared/games/registry';
import { alphabetOfMatch } from '@reverse-hangman/shared/letters/alphabet';
import { fold } from '@reverse-hangman/shared/letters/fold';
import type { Mistake } from '../../game';
import { standingOf } from '../round';
import { patternOf } from '../secret';
import { offerAt } from '../view';

type View = ViewOf<'reverse-hangman'>;

/** The board after so many guesses, as the guesser saw it, with nothing of the match around it. */
function viewBefore(last: View, review: RoundReview, count: number, isDeciding: boolean): View {
  const alphabet = alphabetOfMatch(last);
  const secret = fold(review.word, alphabet);
  if (!secret) throw new Error('A word does not fit its own alphabet.');
  const guessed = review.guesses.slice(0, count).map(({ letter }) => letter);
  const doubled = !isDeciding && count >= (review.decision?.afterGuesses ?? Infinity);
  const attempt = { secret, guessed, doubled };
  const { lives, maxLives, remaining, goal } = standingOf(attempt, alphabet);
  return {
    language: last.language,
    ...(last.withLoanLetters && { withLoanLetters: true }),
    round: 1,
    guesser: review.guesser,
    score: [0, 0],
    rounds: [],
    tiebreak: null,
    commitment: '',
    phase: isDeciding ? 'deciding' : 'guessing',
    offer: isDeciding ? offerAt(attempt, alphabet) : null,
    pattern: patternOf(secret, guessed),
    guessed,
    doubled,
    lives,
    maxLives,
    remaining,
    goal,
  };
}

export function mistakesIn(last: View, review: RoundReview): Mistake<View>[] {
  const { guesses, decision } = review;
  const moves = guesses.map((guess, count) => ({ ...guess, count, isDeciding: false }));
  const choices = decision ? [{ ...decision, count: decision.afterGuesses, isDeciding: true }] : [];
  return [...choices, ...moves]
    .sort((one, other) => one.count - other.count)
    .flatMap(({ mistake: kind, pointsLost, count, isDeciding }) =>
      kind ? [{ kind, pointsLost, view: viewBefore(last, review, count, isDeciding) }] : [],
    );
}
