import type { Outcome } from '@reverse-hangman/shared/games/reverse-hangman/terms';
import type { Offer } from '../board/decision';

export const word = 'clock';
export const terms = { maxLives: 3, goal: 8 };

/** `pattern` and `lives` are the board while the step lasts. */
export type Step = { pattern: string; lives: number; doubled?: true } & (
  | { task: 'guess'; say: 'safe' | 'hit' | 'purpose' | 'goal' | 'sweep'; letters: string }
  | { task: 'watch'; say: 'hurry'; letters: string }
  | { task: 'decide'; say: 'decide'; offer: Offer }
  | { task: 'leave'; say: 'banked' | 'swept'; outcome: Outcome }
);

export const opening: Step = {
  task: 'guess',
  say: 'safe',
  letters: 'z',
  pattern: '_____',
  lives: 3,
};

/** What follows the opening, for a player who continues at the goal. */
export const steps: readonly Step[] = [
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

export const banked: Step = {
  task: 'leave',
  say: 'banked',
  outcome: 'sweep',
  pattern: 'c_oc_',
  lives: 1,
};
