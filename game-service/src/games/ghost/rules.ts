import type { Seat } from '@reverse-hangman/shared/contracts/basics';
import type { ViewOf } from '@reverse-hangman/shared/games/registry';
import type { Letter } from '@reverse-hangman/shared/letters/alphabet';
import { ok } from '@reverse-hangman/shared/result';
import type { GameRules } from '../game';
import {
  finishRound,
  fragmentOf,
  lossesOf,
  newRound,
  resultOf,
  seatsIn,
  seatsOut,
  vocabularyOf,
  type Ending,
  type Match,
  type Round,
  type Setup,
} from './match';

export interface Action {
  type: 'letter';
  letter: Letter;
  /** Null if a word can still be made. */
  loss: Omit<Ending, 'loser'> | null;
}

function toMove(match: Match): Seat[] {
  const order = seatsIn(match, match.round.starter);
  const turn = match.round.added.length % order.length;
  return resultOf(match) ? [] : order.slice(turn, turn + 1);
}

const cutShort = (match: Match, loser: Seat, ending: 'timeout' | 'resignation'): Match =>
  finishRound(match, {
    loser,
    ending,
    word: null,
    definition: null,
    mistake: null,
    listable: false,
  });

const withoutSeat = (match: Match, seat: Seat): Match => ({
  ...match,
  resigned: [...match.resigned, seat],
});

const shown = (round: Round): Pick<ViewOf<'ghost'>, 'fragment' | 'players'> => ({
  fragment: fragmentOf(round),
  players: [...Array.from(round.opening, () => null), ...round.added.map(({ seat }) => seat)],
});

function view(match: Match): ViewOf<'ghost'> {
  const { setup, finished } = match;
  const last = resultOf(match) && finished.at(-1);
  return {
    language: setup.language,
    minLength: setup.minLength,
    vocabulary: vocabularyOf(setup),
    round: finished.length + (last ? 0 : 1),
    maxRounds: setup.maxRounds,
    ...shown(last ?? match.round),
    losses: lossesOf(match),
    out: seatsOut(match),
    rounds: finished.map(({ opening, starter, added, listable, ...ending }) => ({
      ...shown({ opening, starter, added }),
      ...ending,
    })),
  };
}

export const rules: GameRules<Setup, Match, Action, ViewOf<'ghost'>> = {
  start: (setup) => ({
    setup,
    finished: [],
    round: newRound(setup, 0, setup.firstSeat),
    resigned: [],
  }),
  toMove,

  play(match, seat, { letter, loss }, { playerId }) {
    const round = { ...match.round, added: [...match.round.added, { letter, seat, playerId }] };
    return ok(
      loss ? finishRound({ ...match, round }, { ...loss, loser: seat }) : { ...match, round },
    );
  },

  // The order of play changes, so the round cannot go on.
  resign: (match, seat) => cutShort(withoutSeat(match, seat), seat, 'resignation'),

  // The time-out has ended the round already, and the next one has not begun.
  forfeit(match, seat) {
    const without = withoutSeat(match, seat);
    const [starter = 0] = seatsIn(without, match.round.starter);
    return { ...without, round: { ...match.round, starter } };
  },

  onTimeout: (match) =>
    toMove(match).reduce((late, seat) => cutShort(late, seat, 'timeout'), match),
  turn: ({ finished, round }) => ({ name: `${finished.length} ${round.added.length}`, length: 1 }),
  seatsOut,
  view,
  result: resultOf,
};
