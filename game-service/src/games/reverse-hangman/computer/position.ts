import type { Board } from '@reverse-hangman/shared/contracts/games/reverse-hangman';
import type { Alphabet, Letter } from '@reverse-hangman/shared/letters/alphabet';
import type { Lexicon } from '../../lexicon';
import { standingOf, type Attempt } from '../round';
import { patternOf } from '../secret';
import type { Candidates } from './candidates';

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

/** One place for each letter, and none for a space or a hyphen. */
const placesIn = ({ pattern, alphabet }: Position): (Letter | null)[] =>
  pattern.filter((cell) => cell === null || alphabet.letters.includes(cell));

/** The words of the right length and count of distinct letters, whatever has been guessed. */
export const wordsShapedLike = (
  position: Position,
  lexicon: Pick<Lexicon, 'withShape'>,
): Candidates => lexicon.withShape(placesIn(position).length, distinctLettersIn(position));

/** Tests whether a word of the right shape fits all that the guesser has seen. */
export function fitsIn(position: Position): RegExp {
  const blank = `[^${position.guessed.join('')}]`;
  return new RegExp(
    `^${placesIn(position)
      .map((letter) => letter ?? blank)
      .join('')}$`,
  );
}

export const rarestFirst = ({ alphabet, guessed }: Position, lexicon: Lexicon): Letter[] =>
  alphabet.letters
    .filter((letter) => !guessed.includes(letter))
    .sort((a, b) => lexicon.frequency(a) - lexicon.frequency(b));
