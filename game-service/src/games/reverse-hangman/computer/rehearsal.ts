import { maxCommonRarity, type LexiconEntry } from '@reverse-hangman/shared/contracts/lexicon';
import { pointsFor } from '@reverse-hangman/shared/games/reverse-hangman/terms';
import type { Alphabet } from '@reverse-hangman/shared/letters/alphabet';
import { countDistinct } from '@reverse-hangman/shared/letters/fold';
import type { Lexicon } from '../../lexicon';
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

/** The common words that a guesser could take for this one, and that differ from it in one place. */
export function lookAlikesOf(word: string, lexicon: Lexicon): LexiconEntry[] {
  const letters = Array.from(word);
  const oneOff = new RegExp(
    `^(${letters.map((letter, place) => letters.with(place, `[^${letter}]`).join('')).join('|')})$`,
  );
  return lexicon
    .withShape(letters.length, countDistinct(letters))
    .filter((entry) => entry.rarity <= maxCommonRarity && oneOff.test(entry.letters));
}
