import { goalFor, livesFor, pointsFor } from '@reverse-hangman/shared/games/reverse-hangman/terms';
import { bankedOutcome, sweptOutcome } from '../../round';
import type { Field } from '../field';

/** All that matters of a round besides the words that fit. */
export interface Stand {
  lives: number;
  /** Guesses still to make before the goal: 0 while deciding, and negative after continuing. */
  toGoal: number;
  noble: boolean;
}

/** A guesser who starts with more lives than this can tell nearly all words apart. */
export const tightLives = 3;

/** It is also the stand after continuing. */
export const afterMiss = ({ lives, toGoal, noble }: Stand): Stand => ({
  lives,
  toGoal: toGoal - 1,
  noble,
});

export const afterHit = ({ lives, toGoal, noble }: Stand): Stand => ({
  lives: lives - 1,
  toGoal: toGoal - 1,
  noble: noble && toGoal < 0,
});

export const hasAllLives = (field: Field, { lives }: Stand): boolean =>
  lives === livesFor(field.distinct);

/** The stand once all `absent` letters, which no fitting word has, are crossed out up to the goal. */
export function afterSafeLetters(field: Field, stand: Stand, absent: number): Stand {
  if (stand.toGoal <= 0) return stand;
  const hits = livesFor(field.distinct) - stand.lives;
  const unguessed = field.letters.length - absent - hits;
  return {
    lives: stand.lives,
    toGoal: Math.max(unguessed - goalFor(field.distinct) + 1, 0),
    noble: stand.noble,
  };
}

export const pointsBanked = ({ noble }: Stand): number => pointsFor[bankedOutcome(noble)];

/** What crossing out all the rest brings, if no further life is lost. */
export const pointsSwept = (field: Field, stand: Stand): number =>
  pointsFor[sweptOutcome(stand.noble, hasAllLives(field, stand))];
