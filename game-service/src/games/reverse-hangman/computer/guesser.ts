import type { Board } from '@reverse-hangman/shared/contracts/games/reverse-hangman';
import type { Level } from '@reverse-hangman/shared/games/levels';
import { pointsFor } from '@reverse-hangman/shared/games/reverse-hangman';
import type { Alphabet, Letter } from '@reverse-hangman/shared/letters/alphabet';
import type { Mind } from '../../game';
import { pick } from '../../random';
import { bankedOutcome, sweptOutcome } from '../round';
import { fitting, safestLetter, splitBy, totalWeight, type Candidates } from './candidates';

/** What a guesser sees. */
export interface Position extends Pick<Board, 'pattern' | 'lives' | 'maxLives' | 'goal'> {
  guessed: readonly Letter[];
  alphabet: Alphabet;
}

/** How often a level guesses on a hunch, without thinking of the words that fit. */
const hunchRates: Record<Level, number> = { easy: 1, medium: 0.25, hard: 0, expert: 0 };

/** A hunch is one of this many of the rarest letters. */
const hunchBreadths: Record<Level, number> = { easy: 8, medium: 4, hard: 1, expert: 1 };

const distinctLettersIn = ({ goal }: Position): number => goal / 2;

function candidatesIn(position: Position, mind: Mind): Candidates {
  const { alphabet, guessed } = position;
  const pattern = position.pattern.filter(
    (cell) => cell === null || alphabet.letters.includes(cell),
  );
  const words = mind.lexicon().withShape(pattern.length, distinctLettersIn(position));
  return fitting(words, pattern, guessed);
}

function rarestFirst({ alphabet, guessed }: Position, mind: Mind): Letter[] {
  const lexicon = mind.lexicon();
  return alphabet.letters
    .filter((letter) => !guessed.includes(letter))
    .sort((a, b) => lexicon.frequency(a) - lexicon.frequency(b));
}

/** With no word left that fits, the safest letter is the rarest. */
export function chooseLetter(position: Position, mind: Mind): Letter {
  const unguessed = rarestFirst(position, mind);
  if (mind.random() < hunchRates[mind.level]) {
    return pick(unguessed.slice(0, hunchBreadths[mind.level]), mind.random);
  }
  return safestLetter(candidatesIn(position, mind), unguessed);
}

/** Whether going on, always with the safest letter, is worth more on average than banking. */
export function shouldContinue(position: Position, mind: Mind): boolean {
  const { maxLives } = position;
  const noble = position.lives === maxLives;

  /** The points that these words will bring, each times its weight. */
  function weightedPoints(candidates: Candidates, unguessed: Letter[], lives: number): number {
    if (lives === 0) return 0;
    const hidden = distinctLettersIn(position) - (maxLives - lives);
    if (unguessed.length === hidden) {
      return totalWeight(candidates) * pointsFor[sweptOutcome(noble, lives === maxLives)];
    }
    const letter = safestLetter(candidates, unguessed);
    const rest = unguessed.filter((other) => other !== letter);
    return [...splitBy(candidates, letter)].reduce(
      (sum, [shown, words]) => sum + weightedPoints(words, rest, shown ? lives - 1 : lives),
      0,
    );
  }

  if (mind.level === 'easy') return false;
  const candidates = candidatesIn(position, mind);
  const banked = totalWeight(candidates) * pointsFor[bankedOutcome(noble)];
  return weightedPoints(candidates, rarestFirst(position, mind), position.lives) > banked;
}
