// Which guesses took no thought, and what there is to learn from a mistake.
import type { GuessReview, Verdict } from '@reverse-hangman/shared/contracts/analysis';
import type { MistakeKind } from '@reverse-hangman/shared/games/reverse-hangman/coach';
import type { Letter } from '@reverse-hangman/shared/letters/alphabet';
import type { Position } from '../computer/position';
import type { Appraisal } from './appraisal';

export const isMistake = (verdict: Verdict): boolean => verdict !== 'best' && verdict !== 'good';

const showsNothing = ({ lives, maxLives }: Position): boolean => lives === maxLives;

/** A player cannot tell apart risks that are as close as this. */
const sameRisk = 0.02;
const manyLetters = 3;
const nearlySure = 0.8;
const sameShare = 0.99;

/** Why a sound letter took no thought. Null if it did. */
export function roteOf(
  letter: Letter,
  position: Position,
  appraisal: Appraisal,
): GuessReview['rote'] {
  if (showsNothing(position)) return 'opening';
  const unguessed = position.alphabet.letters.filter((one) => !position.guessed.includes(one));
  const least = Math.min(...unguessed.map((one) => appraisal.riskOf(one)));
  const equals = unguessed.filter((one) => appraisal.riskOf(one) - least <= sameRisk);
  if (equals.includes(letter))
    return equals.length >= manyLetters || appraisal.words.length === 1 ? 'equal' : null;

  // A life that is thrown away where the safest letter does as well deserves no praise.
  const [safest] = equals;
  if (safest === undefined || appraisal.riskOf(letter) < nearlySure) return null;
  return appraisal.pointsWith(safest) >= sameShare * appraisal.pointsWith(letter) ? 'equal' : null;
}

export function mistakeIn(
  { risk, bestRisk }: Pick<GuessReview, 'risk' | 'bestRisk'>,
  position: Position,
): MistakeKind {
  // The last life cannot be spent. There a safer letter is worse only if the likeliest words have it.
  if (bestRisk >= risk) return position.lives > 1 ? 'missed-information' : 'likely-letter';
  if (showsNothing(position) && !position.doubled) return 'risky-opening';
  if (risk > 0.5) return 'likely-letter';
  return bestRisk === 0 ? 'passed-sure-letter' : 'riskier-letter';
}
