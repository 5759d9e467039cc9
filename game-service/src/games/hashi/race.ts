// A game alone is a race of one, without a clock.
import type { Seat } from '@reverse-hangman/shared/contracts/basics';
import type { GameResult } from '@reverse-hangman/shared/contracts/game';
import type { HashiHint } from '@reverse-hangman/shared/games/hashi/contract';
import { at } from '@reverse-hangman/shared/games/hashi/board';
import type { Puzzle } from './puzzle';

export interface Setup {
  puzzle: Puzzle;
  /** By seat: whether the computer holds it. */
  computers: readonly boolean[];
  /** Null for a game alone. With `needsWinner`, a coin settles a tie. */
  race: { seconds: number; playForPlaces: boolean; needsWinner: boolean } | null;
  allowsHints: boolean;
  movesPerSeat: number;
}

export interface Racer {
  counts: string;
  moves: number;
  /** Null until the board is solved. */
  timeMs: number | null;
}

export interface Race {
  setup: Setup;
  /** Null during the countdown. */
  beganAt: number | null;
  /** By seat. */
  racers: Racer[];
  /** In the order of their solutions. */
  solvers: Seat[];
  resigned: Seat[];
  timeUp: boolean;
  /** Whom the coin has favoured. */
  lucky: Seat | null;
  hint: HashiHint | null;
  hints: number;
  /** The latest time that a move has seen. */
  latestAt?: number;
  /** When the clock stopped, during a pause. */
  pausedAt?: number;
  pauses?: number;
  /** Whether its times may be untrue: the clock went back, or people played on through an outage. */
  untimed?: true;
  /** Whether others were competing on its board when it ended. */
  sealed?: true;
}

const seatsIn = ({ racers }: Race): Seat[] => [...racers.keys()];

export const seatsOut = ({ solvers, resigned }: Race): Seat[] => [...solvers, ...resigned];

export const stillRacing = (race: Race): Seat[] =>
  seatsIn(race).filter((seat) => !seatsOut(race).includes(seat));

export function isOver(race: Race): boolean {
  const { computers, race: terms } = race.setup;
  const left = stillRacing(race);
  if (race.timeUp || left.every((seat) => computers[seat])) return true;
  return race.solvers.length > 0 ? !terms?.playForPlaces : terms !== null && left.length === 1;
}

/** Whether others have the same board, each alone, as in a challenge. */
export const isDealt = ({ setup }: Race): boolean => setup.race === null && !setup.allowsHints;

/** Anybody can become a new guest, so giving up a challenge must not tell its solution. */
export const keepsSolution = (race: Race): boolean =>
  race.solvers.length === 0 && (isDealt(race) || race.sealed === true);

/** The winner's first: a board may have several. */
export const knownSolutions = ({ setup, racers, solvers }: Race): string[] => [
  ...solvers.map((seat) => at(racers, seat).counts),
  setup.puzzle.solution,
];

const zero = '0'.charCodeAt(0);

/** A pair counts its bridges unless it has too many. The solution that gives the most is taken. */
export function correctOf(race: Race, seat: Seat): number {
  const { counts } = at(race.racers, seat);
  // On the digits as they are stored: the end of a large race asks for this hundreds of times.
  function correctIn(solution: string): number {
    let correct = 0;
    for (let pair = 0; pair < counts.length; pair++) {
      const digit = counts.charCodeAt(pair);
      if (digit <= solution.charCodeAt(pair)) correct += digit - zero;
    }
    return correct;
  }
  return Math.max(...Array.from(new Set(knownSolutions(race)), correctIn));
}

/** By seat, at the end: solvers in their order, then by correct bridges, then who has resigned. */
export function placesOf(race: Race): number[] {
  const merits = seatsIn(race).map((seat) =>
    race.resigned.includes(seat) ? -1 : correctOf(race, seat) + (seat === race.lucky ? 0.5 : 0),
  );
  const others = merits.filter((_merit, seat) => !race.solvers.includes(seat));
  return merits.map((merit, seat) =>
    race.solvers.includes(seat)
      ? race.solvers.indexOf(seat) + 1
      : race.solvers.length + others.filter((other) => other > merit).length + 1,
  );
}

export const leadersOf = (race: Race): Seat[] =>
  placesOf(race).flatMap((place, seat) =>
    place === 1 && !race.resigned.includes(seat) ? [seat] : [],
  );

export function resultOf(race: Race): GameResult | null {
  if (!isOver(race)) return null;
  const winners = leadersOf(race);
  if (race.solvers.length > 0) return { winners, reason: 'solved' };
  if (!race.timeUp) return { winners, reason: 'resignation' };
  if (!race.setup.race) return { winners: [], reason: 'timeout' };
  return winners.length === race.racers.length
    ? { winners: [], reason: 'draw' }
    : { winners, reason: 'timeout' };
}
