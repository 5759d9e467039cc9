import {
  goalFor,
  livesFor,
  type Outcome,
} from '@reverse-hangman/shared/games/reverse-hangman/terms';
import type { Alphabet, Letter } from '@reverse-hangman/shared/letters/alphabet';
import type { Folded } from '@reverse-hangman/shared/letters/fold';
import { holds } from './secret';

/** A word being guessed. Lives, the goal and the outcome all follow from this. */
export interface Attempt {
  secret: Folded;
  guessed: Letter[];
  /** Whether the guesser chose to continue at the goal. */
  doubled: boolean;
}

export interface Standing {
  lives: number;
  maxLives: number;
  remaining: number;
  goal: number;
  /** Whether no life was lost before the goal, as far as the round has got. */
  noble: boolean;
  /** Whether every letter that is not in the word is crossed out. */
  swept: boolean;
}

const isFirst = (letter: Letter, index: number, all: Letter[]): boolean =>
  all.indexOf(letter) === index;

export function standingOf({ secret, guessed }: Attempt, alphabet: Alphabet): Standing {
  const distinct = secret.letters.filter(isFirst).length;
  const hits = guessed.filter((letter) => holds(secret, letter));
  const [firstHit] = hits;
  const guessesToGoal = alphabet.letters.length - goalFor(distinct) + 1;
  return {
    lives: livesFor(distinct) - hits.length,
    maxLives: livesFor(distinct),
    remaining: alphabet.letters.length - guessed.length,
    goal: goalFor(distinct),
    noble: firstHit === undefined || guessed.indexOf(firstHit) >= guessesToGoal,
    swept: guessed.length - hits.length === alphabet.letters.length - distinct,
  };
}

export const bankedOutcome = (noble: boolean): Outcome => (noble ? 'noble-sweep' : 'sweep');

export function sweptOutcome(noble: boolean, allLives: boolean): Outcome {
  if (allLives) return 'royal-sweep';
  return noble ? 'noble-clean-sweep' : 'clean-sweep';
}

/** What comes of the latest guess: the next phase, or the round's outcome. */
export function afterGuess(
  attempt: Attempt,
  alphabet: Alphabet,
): 'guessing' | 'deciding' | 'tiebreak' | Outcome {
  const { lives, maxLives, remaining, goal, noble, swept } = standingOf(attempt, alphabet);
  if (attempt.doubled) {
    if (lives === 0) return 'failed-clean-sweep';
    return swept ? sweptOutcome(noble, lives === maxLives) : 'guessing';
  }
  if (remaining < goal) return lives === 0 ? 'tiebreak' : 'deciding';
  return lives === 0 ? 'hanged' : 'guessing';
}
