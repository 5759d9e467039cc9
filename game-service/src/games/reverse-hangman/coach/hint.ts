import type { Hint } from '@reverse-hangman/shared/contracts/analysis';
import type { ViewOf } from '@reverse-hangman/shared/games/registry';
import { pointsFor } from '@reverse-hangman/shared/games/reverse-hangman/terms';
import { alphabetOfMatch } from '@reverse-hangman/shared/letters/alphabet';
import type { Lexicon } from '../../lexicon';
import { greedyGuesser } from '../computer/greedy';
import type { Position } from '../computer/position';
import { appraise } from './appraisal';

/** From here on, a guess is better described as spending a life than as sparing one. */
const deliberateRisk = 0.15;

function reasonFor(risk: number, { lives, maxLives }: Position): Hint['reason'] {
  if (risk === 0) return 'safe';
  return risk >= deliberateRisk && lives > 1 && lives < maxLives ? 'information' : 'safest';
}

/** Null unless a letter is to be guessed, or the decision made. */
export function hintFor(view: ViewOf<'reverse-hangman'>, lexicon: Lexicon): Hint | null {
  if (view.phase !== 'guessing' && view.phase !== 'deciding') return null;
  const position = { ...view, alphabet: alphabetOfMatch(view) };
  const appraisal = appraise(position, lexicon);

  if (!appraisal) {
    const blind = { reason: 'unknown-word', wordsLeft: 0, risk: null } as const;
    if (view.offer)
      return { ...blind, move: { type: 'bank' }, expectedPoints: pointsFor[view.offer.bank] };
    const letter = greedyGuesser(lexicon).chooseLetter(position);
    return { ...blind, move: { type: 'guess', letter }, expectedPoints: 0 };
  }

  const wordsLeft = appraisal.words.length;
  if (view.offer) {
    const expectedPoints = Math.max(appraisal.continuePoints(), appraisal.bankPoints);
    const type = expectedPoints > appraisal.bankPoints ? 'continue' : 'bank';
    return { move: { type }, reason: 'odds', wordsLeft, risk: null, expectedPoints };
  }
  const letter = appraisal.bestLetter();
  const risk = appraisal.riskOf(letter);
  return {
    move: { type: 'guess', letter },
    reason: reasonFor(risk, position),
    wordsLeft,
    risk,
    expectedPoints: appraisal.pointsWith(letter),
  };
}
