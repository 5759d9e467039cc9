import { alphabetOf, type Letter } from '@reverse-hangman/shared/letters/alphabet';
import type { Verdict } from '../board/decision';
import type { Position } from '../board/position';
import { banked, opening, steps, terms, type Step } from './script';

export const alphabet = alphabetOf('en');

/** A place in the script. */
export interface Lesson {
  step: Step;
  ahead: readonly Step[];
  guessed: readonly Letter[];
}

export type LessonMove = { type: 'guess'; letter: Letter } | { type: Verdict };

export const firstLesson: Lesson = { step: opening, ahead: steps, guessed: [] };

/** The letters that the step still waits for. */
export const wanted = ({ step, guessed }: Lesson): Letter[] =>
  'letters' in step ? Array.from(step.letters).filter((letter) => !guessed.includes(letter)) : [];

function nextStep(lesson: Lesson): Lesson {
  const [step = lesson.step, ...ahead] = lesson.ahead;
  return { ...lesson, step, ahead };
}

/** A move that the script does not call for changes nothing. */
export function follow(lesson: Lesson, move: LessonMove): Lesson {
  if (move.type !== 'guess') {
    if (lesson.step.task !== 'decide') return lesson;
    return move.type === 'bank' ? { ...lesson, step: banked, ahead: [] } : nextStep(lesson);
  }
  if (!wanted(lesson).includes(move.letter)) return lesson;
  const next = { ...lesson, guessed: [...lesson.guessed, move.letter] };
  return wanted(next).length > 0 ? next : nextStep(next);
}

export const positionOf = ({ step, guessed }: Lesson): Position => ({
  ...terms,
  pattern: Array.from(step.pattern, (cell) => (cell === '_' ? null : cell)),
  lives: step.lives,
  doubled: step.doubled ?? false,
  remaining: alphabet.letters.length - guessed.length,
  guessed,
});
