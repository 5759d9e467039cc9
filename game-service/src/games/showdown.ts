// The rules that all games share in which two seats choose in secret and then show their choices.
import type { Seat } from '@reverse-hangman/shared/contracts/basics';
import type { ShowdownView } from '@reverse-hangman/shared/contracts/showdown';
import { ok } from '@reverse-hangman/shared/result';
import type { GameRules } from './game';
import { pick } from './random';
import { bothSeats, otherSeat } from './two-seats';

export interface Showdown<Setup, Choice> {
  setup: Setup;
  /** By seat: a choice that is in, but not shown yet. */
  hidden: (Choice | null)[];
  shown: [Choice, Choice][];
  conceded: { seat: Seat; reason: 'resignation' | 'timeout' } | null;
}

interface ShowdownTerms<Setup, Move, Choice> {
  choiceIn: (move: Move) => Choice;
  /** Null for a draw, which is played again. */
  winnerOf: (choices: [Choice, Choice], setup: Setup) => Seat | null;
}

export function showdownRules<Setup, Move, Choice>({
  choiceIn,
  winnerOf,
}: ShowdownTerms<Setup, Move, Choice>): GameRules<
  Setup,
  Showdown<Setup, Choice>,
  Move,
  ShowdownView<Choice> & Setup
> {
  function winner({ shown, setup, conceded }: Showdown<Setup, Choice>): Seat | null {
    if (conceded) return otherSeat(conceded.seat);
    const last = shown.at(-1);
    return last ? winnerOf(last, setup) : null;
  }

  const yetToChoose = ({ hidden }: Showdown<Setup, Choice>): Seat[] =>
    bothSeats.filter((seat) => hidden[seat] === null);

  return {
    start: (setup) => ({ setup, hidden: [null, null], shown: [], conceded: null }),
    toMove: (state) => (winner(state) === null ? yetToChoose(state) : []),
    play(state, seat, move) {
      const hidden = state.hidden.with(seat, choiceIn(move));
      const [first = null, second = null] = hidden;
      if (first === null || second === null) return ok({ ...state, hidden });
      return ok({ ...state, hidden: [null, null], shown: [...state.shown, [first, second]] });
    },
    resign: (state, seat) => ({ ...state, conceded: { seat, reason: 'resignation' } }),
    turn: ({ shown }) => ({ name: String(shown.length), length: 1 }),
    onTimeout: (state, { random }) => ({
      ...state,
      conceded: { seat: pick(yetToChoose(state), random), reason: 'timeout' },
    }),
    view: (state) => ({
      ...state.setup,
      chosen: state.hidden.map((choice) => choice !== null),
      shown: state.shown,
      winner: winner(state),
    }),
    result(state) {
      const seat = winner(state);
      if (seat === null) return null;
      return { winners: [seat], reason: state.conceded?.reason ?? 'showdown' };
    },
  };
}
