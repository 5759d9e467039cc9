import type { Seat } from '@reverse-hangman/shared/contracts/basics';
import type {
  FinishedRoundView,
  TiebreakView,
} from '@reverse-hangman/shared/games/reverse-hangman/contract';
import { otherSeat } from '../../../play/seats';
import type { Tiebreak } from '../../../play/tiebreak';
import { ghostTiebreak } from '../../ghost/tiebreak';
import { hashiTiebreak } from '../../hashi/tiebreak';
import { showdownTiebreak } from '../../showdown/tiebreak';

type Kind = TiebreakView['kind'];

const tiebreaks = {
  'rock-paper-scissors': showdownTiebreak,
  'odds-and-evens': showdownTiebreak,
  ghost: ghostTiebreak,
  hashi: hashiTiebreak,
} satisfies Record<Kind, unknown>;

/** The server guarantees that a tiebreak's view and moves are those of its kind. */
export const tiebreakOf = ({ kind }: TiebreakView): Tiebreak<Kind> =>
  tiebreaks[kind] as unknown as Tiebreak<Kind>;

/** Null if a resignation cut the round short. */
export function tiebreakWinner({
  outcome,
  guesser,
}: Pick<FinishedRoundView, 'outcome' | 'guesser'>): Seat | null {
  if (outcome === null) return null;
  return outcome === 'sweep' ? guesser : otherSeat(guesser);
}
