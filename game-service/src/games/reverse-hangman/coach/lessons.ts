// Which guesses took no thought, and what there is to learn from a mistake.
import type { GuessReview, Verdict } from '@reverse-hangman/shared/contracts/analysis';
import type { MistakeKind } from '@reverse-hangman/shared/games/reverse-hangman/coach';
import type { Letter } from '@reverse-hangman/shared/letters/alphabet';
import type { Position } from '../computer/position';
import type { Appraisal } from './appraisal';

export const isMistake = (verdict: Verdict): boolean => verdict !== 'best' && verdict !== 'good';

/** Whether no letter shows yet, on the way to the goal. */
const isOpening = ({ lives, maxLives, doubled }: Position): boolean =>
  lives === maxLives && !doubled;

/** A player cannot tell apart risks that are as close as this. */
const sameRisk = 0.02;
const manyLetters = 3;

/** Why a sound letter took no thought. Null if it did. */
export function roteOf(
  letter: Letter,
  position: Position,
  { riskOf, words }: Appraisal,
): GuessReview['rote'] {
  if (isOpening(position)) return 'opening';
  const unguessed = position.alphabet.letters.filter((one) => !position.guessed.includes(one));
  const least = Math.min(...unguessed.map((one) => riskOf(one)));
  const equals = unguessed.filter((one) => riskOf(one) - least <= sameRisk);
  const isOneOfMany = equals.length >= manyLetters || words.length === 1;
  return isOneOfMany && equals.includes(letter) ? 'equal' : null;
}

export function mistakeIn(
  { risk, bestRisk }: Pick<GuessReview, 'risk' | 'bestRisk'>,
  position: Position,
): MistakeKind {
  if (bestRisk >= risk) return 'missed-information';
  if (isOpening(position)) return 'risky-opening';
  if (risk > 0.5) return 'likely-letter';
  return bestRisk === 0 ? 'passed-sure-letter' : 'riskier-letter';
}
