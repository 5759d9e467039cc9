import type { Board } from '@reverse-hangman/shared/games/reverse-hangman/contract';
import type { Alphabet, Letter } from '@reverse-hangman/shared/letters/alphabet';
import type { Lexicon } from '../../lexicon';
import { standingOf, type Attempt } from '../round';
import { patternOf } from '../secret';

/** What a guesser sees. */
export interface Position extends Pick<
  Board,
  'pattern' | 'lives' | 'maxLives' | 'goal' | 'doubled'
> {
  guessed: readonly Letter[];
  alphabet: Alphabet;
}

export interface Guesser {
  chooseLetter(position: Position): Letter;
  shouldContinue(position: Position): boolean;
}

export const positionOf = (attempt: Attempt, alphabet: Alphabet): Position => ({
  ...standingOf(attempt, alphabet),
  pattern: patternOf(attempt.secret, attempt.guessed),
  guessed: attempt.guessed,
  doubled: attempt.doubled,
  alphabet,
});

export const distinctLettersIn = ({ goal }: Position): number => goal / 2;

/** A lexicon may have words with letters that a match has no keys for. */
export function spelledWith(keys: readonly Letter[]): (entry: { letters: string }) => boolean {
  const keysAlone = new RegExp(`^[${keys.join('')}]+$`);
  return ({ letters }) => keysAlone.test(letters);
}

export const rarestFirst = ({ alphabet, guessed }: Position, lexicon: Lexicon): Letter[] =>
  alphabet.letters
    .filter((letter) => !guessed.includes(letter))
    .sort((a, b) => lexicon.frequency(a) - lexicon.frequency(b));
