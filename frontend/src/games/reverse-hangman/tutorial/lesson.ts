import type { Outcome } from '@reverse-hangman/shared/games/reverse-hangman/terms';
import { alphabetOf, type Letter } from '@reverse-hangman/shared/letters/alphabet';
import type { Offer, Verdict } from '../board/board';
import type { Position } from '../board/position';

export const word = 'clock';
const terms = { maxLives: 3, goal: 8 };

/** `pattern` and `lives` are the board while the step lasts. */
type Step = { pattern: string; lives: number; doubled?: true } & (
  | { task: 'guess'; say: 'safe' | 'hit' | 'purpose' | 'goal' | 'sweep'; letters: string }
  | { task: 'watch'; say: 'hurry'; letters: string }
  | { task: 'decide'; say: 'decide'; offer: Offer }
  | { task: 'leave'; say: 'banked' | 'swept'; outcome: Outcome }
);

const opening: Step = {
  task: 'guess',
  say: 'safe',
  letters: 'z',
  pattern: '_____',
  lives: 3,
};

/** What follows the opening, for a player who continues at the goal. */
const steps: readonly Step[] = [
  { task: 'guess', say: 'hit', letters: 'o', pattern: '_____', lives: 3 },
  { task: 'watch', say: 'hurry', letters: 'abdefghijmnwxy', pattern: '__o__', lives: 2 },
  { task: 'guess', say: 'purpose', letters: 'c', pattern: '__o__', lives: 2 },
  { task: 'guess', say: 'goal', letters: 'vt', pattern: 'c_oc_', lives: 1 },
  {
    task: 'decide',
    say: 'decide',
    offer: { bank: 'sweep', continue: ['clean-sweep'] },
    pattern: 'c_oc_',
    lives: 1,
  },
  { task: 'guess', say: 'sweep', letters: 'pqrsu', pattern: 'c_oc_', lives: 1, doubled: true },
  { task: 'leave', say: 'swept', outcome: 'clean-sweep', pattern: 'c_oc_', lives: 1 },
];

const banked: Step = {
  task: 'leave',
  say: 'banked',
  outcome: 'sweep',
  pattern: 'c_oc_',
  lives: 1,
};

export const alphabet = alphabetOf('en');

/** A place in the script. */
interface Lesson {
  step: Step;
  ahead: readonly Step[];
  guessed: readonly Letter[];
}

type LessonMove = { type: 'guess'; letter: Letter } | { type: Verdict };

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
