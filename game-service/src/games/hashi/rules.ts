import type { Seat } from '@reverse-hangman/shared/contracts/basics';
import type { HashiHint } from '@reverse-hangman/shared/games/hashi/contract';
import type { MoveOf, ViewOf } from '@reverse-hangman/shared/games/registry';
import { countdownSeconds } from '@reverse-hangman/shared/games/hashi/terms';
import { at } from '@reverse-hangman/shared/games/hashi/board';
import { isSolved, noBridges, type Counts } from '@reverse-hangman/shared/games/hashi/position';
import { ok, refuse } from '@reverse-hangman/shared/result';
import type { GameRules } from '../game';
import { pick } from '../random';
import { withBridge } from './bridge';
import { pause, resume } from './pause';
import { layoutFor, makeCounts, parseCounts } from './puzzle';
import { isOver, leadersOf, resultOf, seatsOut, stillRacing, type Race, type Setup } from './race';
import { viewOf } from './view';

export type Action = Exclude<MoveOf<'hashi'>, { type: 'hint' }> | { type: 'hint'; hint: HashiHint };

/** By so much the clocks of two replicas may differ. */
const maxSkewMs = 1000;

/** The same hint again, with no move in between, is not another. */
const withHint = (race: Race, hint: HashiHint): Race =>
  JSON.stringify(hint) === JSON.stringify(race.hint)
    ? race
    : { ...race, hint, hints: race.hints + 1 };

function withCounts(race: Race, seat: Seat, counts: Counts, elapsedMs: number): Race {
  const solved = isSolved(layoutFor(race.setup.puzzle.boardId), counts);
  const racer = {
    ...at(race.racers, seat),
    counts: makeCounts(counts),
    timeMs: solved ? elapsedMs : null,
  };
  return {
    ...race,
    racers: race.racers.with(seat, racer),
    solvers: solved ? [...race.solvers, seat] : race.solvers,
    hint: null,
  };
}

export const rules: GameRules<Setup, Race, Action, ViewOf<'hashi'>> = {
  start(setup, { now }) {
    const counts = makeCounts(noBridges(layoutFor(setup.puzzle.boardId)));
    return {
      setup,
      beganAt: setup.race ? null : now,
      racers: setup.computers.map(() => ({ counts, moves: 0, timeMs: null })),
      solvers: [],
      resigned: [],
      timeUp: false,
      lucky: null,
      hint: null,
      hints: 0,
    };
  },

  toMove: (race) => (isOver(race) ? [] : stillRacing(race)),

  play(before, seat, action, { now }) {
    const { setup, beganAt, racers } = before;
    const racer = at(racers, seat);
    if (beganAt === null) return refuse('wrong-phase', 'The race begins after the countdown.');
    if (action.type === 'pause') return pause(before, now);
    if (action.type === 'resume') return resume(before, now);
    if (before.pausedAt !== undefined) return refuse('wrong-phase', 'The game is paused.');
    if (racer.moves >= setup.movesPerSeat) {
      return refuse(
        'too-large',
        `A seat has at most ${setup.movesPerSeat} moves on this board, and yours has made them.`,
      );
    }

    const latestAt = Math.max(before.latestAt ?? beganAt, now);
    const race: Race = {
      ...before,
      racers: racers.with(seat, { ...racer, moves: racer.moves + 1 }),
      latestAt,
      ...(latestAt - now > maxSkewMs && { untimed: true }),
    };
    if (action.type === 'hint') return ok(withHint(race, action.hint));

    const layout = layoutFor(setup.puzzle.boardId);
    const counts =
      action.type === 'restart'
        ? ok(noBridges(layout))
        : withBridge(layout, parseCounts(racer.counts), action);
    return counts.ok ? ok(withCounts(race, seat, counts.value, latestAt - beganAt)) : counts;
  },

  resign: (race, seat) => ({ ...race, resigned: [...race.resigned, seat], hint: null }),

  turn({ setup, beganAt }) {
    if (!setup.race) return { name: 'alone', length: 1 };
    return beganAt === null
      ? { name: 'countdown', seconds: countdownSeconds }
      : { name: 'race', seconds: setup.race.seconds };
  },

  onTimeout(race, { now, random }) {
    if (race.beganAt === null) return { ...race, beganAt: now };
    const lucky = race.setup.race?.needsWinner ? pick(leadersOf(race), random) : null;
    return { ...race, timeUp: true, lucky };
  },

  afterPause(race, ms) {
    const { beganAt, latestAt } = race;
    if (beganAt === null || ms === 0 || race.pausedAt !== undefined) return race;
    return { ...race, beganAt: beganAt + ms, latestAt: (latestAt ?? beganAt) + ms, untimed: true };
  },

  seatsOut,
  view: viewOf,
  result: resultOf,
};
