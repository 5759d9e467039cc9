// What the services and the website must agree on about the coach.
import type { Game } from '../../contracts/game';
import type { ViewOf } from '../registry';

export const mistakeKinds = [
  'passed-sure-letter',
  'likely-letter',
  'riskier-letter',
  'missed-information',
  'early-bank',
  'against-odds',
  'risky-opening',
] as const;
export type MistakeKind = (typeof mistakeKinds)[number];

/** Whether it is a finished match in which a person has made a guess. */
export function isWorthReviewing(game: Pick<Game, 'kind' | 'seats' | 'view' | 'result'>): boolean {
  if (game.kind !== 'reverse-hangman' || !game.result) return false;
  return (game.view as ViewOf<'reverse-hangman'>).rounds.some(
    ({ guesser, guesses }) => guesses.length > 0 && !game.seats[guesser]?.computer,
  );
}
