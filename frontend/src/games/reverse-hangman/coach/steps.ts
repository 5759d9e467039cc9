import type {
  DecisionReview,
  GuessReview,
  RoundReview,
  Verdict,
} from '@reverse-hangman/shared/contracts/analysis';
import type { FinishedRoundView } from '@reverse-hangman/shared/games/reverse-hangman/contract';
import type { Alphabet, Language } from '@reverse-hangman/shared/letters/alphabet';
import type { TFunction } from 'i18next';
import { isHit } from '../../../play/board/marks';
import { letterName } from '../../../play/letters/writing';
import type { Position } from '../board/position';

/** One reviewed move of a round. */
export type Step = {
  /** Its name in the URL: the number of the guess, or `decision`. */
  id: string;
  guessesBefore: number;
  doubled: boolean;
  /** The expected points before the move, and once it had turned out as it did. */
  before: number;
  after: number;
  luck: number;
} & (({ type: 'guess' } & GuessReview) | ({ type: 'decision' } & DecisionReview));

export const stepId = (guessIndex: number | null): string =>
  guessIndex === null ? 'decision' : String(guessIndex + 1);

export function stepsOf({ guesses, decision }: RoundReview): Step[] {
  const steps = guesses.map<Step>((guess, index) => ({
    ...guess,
    type: 'guess',
    id: stepId(index),
    guessesBefore: index,
    doubled: decision !== null && index >= decision.afterGuesses,
    before: guess.bestPoints,
    after: Math.max(guess.expectedPoints + guess.luck, 0),
  }));
  if (!decision) return steps;
  const { afterGuesses, choice, bankPoints, continuePoints } = decision;
  return steps.toSpliced(afterGuesses, 0, {
    ...decision,
    type: 'decision',
    id: stepId(null),
    guessesBefore: afterGuesses,
    doubled: false,
    before: Math.max(bankPoints, continuePoints),
    after: choice === 'bank' ? bankPoints : continuePoints,
    luck: 0,
  });
}

export const isRote = (step: Step): boolean => step.type === 'guess' && step.rote !== null;

/** The steps in order, with each run of rote letters as one list. `kept` stays out of its run. */
export function folded(steps: Step[], kept: string): (Step | Step[])[] {
  const parts: (Step | Step[])[] = [];
  for (const step of steps) {
    const last = parts.at(-1);
    if (!isRote(step) || step.id === kept) parts.push(step);
    else if (Array.isArray(last)) last.push(step);
    else parts.push([step]);
  }
  return parts;
}

export const verdictName = (t: TFunction, step: Step): string =>
  step.type === 'guess' && step.rote
    ? t(`coach.rote.${step.rote}.name`)
    : t(`review.verdicts.${step.verdict}`);

export const slips = ['blunder', 'mistake', 'inaccuracy'] as const;
export const isSlip = (verdict: Verdict): boolean => slips.some((slip) => slip === verdict);

const bigLuck = 0.5;
const mostMoments = 3;

/** A choice teaches more than luck does, so it counts double. */
const weightOf = ({ pointsLost, luck }: Step): number => 2 * pointsLost + Math.abs(luck);

/** The few moves that decided a round, the weightiest first. A rote letter is one only if it hit. */
export const momentsOf = (steps: Step[]): Step[] =>
  steps
    .filter((step) => step.type === 'decision' || step.rote === null || step.hit)
    .filter(({ verdict, luck }) => isSlip(verdict) || Math.abs(luck) >= bigLuck)
    .sort((one, other) => weightOf(other) - weightOf(one))
    .slice(0, mostMoments);

/** Where the review of a round opens: at its weightiest decision, or else its first. */
export const leadOf = (steps: Step[]): Step | undefined =>
  [...momentsOf(steps), ...steps].find((step) => !isRote(step)) ?? steps[0];

const clearlyRiskier = 0.05;

/** Whether the better letter was the riskier one, and there was a life to spend on it. */
export const teachesInformation = (
  { pointsLost, risk, bestRisk }: GuessReview,
  lives: number,
): boolean => lives > 1 && pointsLost > 0 && bestRisk - risk >= clearlyRiskier;

/** The board as the guesser saw it when they made the move. */
export function positionBefore(
  { guessesBefore, doubled }: Pick<Step, 'guessesBefore' | 'doubled'>,
  round: Pick<FinishedRoundView, 'guesses' | 'pattern' | 'maxLives' | 'goal'>,
  { letters }: Alphabet,
): Position {
  const guessed = round.guesses.slice(0, guessesBefore);
  const isHidden = (cell: string): boolean => letters.includes(cell) && !guessed.includes(cell);
  return {
    guessed,
    doubled,
    pattern: round.pattern.map((cell) => (cell !== null && isHidden(cell) ? null : cell)),
    lives: round.maxLives - guessed.filter((letter) => isHit(round, letter)).length,
    maxLives: round.maxLives,
    remaining: letters.length - guessed.length,
    goal: round.goal,
  };
}

export const stepName = (t: TFunction, step: Step, language: Language): string =>
  step.type === 'decision'
    ? t('review.decision.name')
    : t('review.guess.name', { number: step.id, letter: letterName(step.letter, language) });

/** As in chess, so that colour is never the only sign of a verdict. */
export const signs: Partial<Record<Verdict, string>> = {
  inaccuracy: '?!',
  mistake: '?',
  blunder: '??',
};
