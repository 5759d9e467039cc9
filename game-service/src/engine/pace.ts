import type { Seat } from '@reverse-hangman/shared/contracts/basics';
import type { Level } from '@reverse-hangman/shared/games/levels';
import type { Random } from '../games/random';
import { games } from '../games/registry';
import type { StoredGame } from '../store/store';
import { isInPeriod, turnOf } from './clock';

export interface ComputerTurn {
  seat: Seat;
  level: Level;
}

/** How long the computer takes over a paced move. */
const humanPaceMs = { least: 700, spread: 800 };

const houseLevel: Level = 'medium';

export function computersToMove(game: StoredGame): ComputerTurn[] {
  const turns: ComputerTurn[] = [];
  for (const seat of games[game.kind].rules.toMove(game.state)) {
    const level = seat < game.seats.length ? game.seats[seat]?.computer : houseLevel;
    if (level) turns.push({ seat, level });
  }
  return turns;
}

/** Where others watch, and against the clock, the computer moves on timers. */
const isPaced = (game: StoredGame): boolean => game.opponent === 'online' || isInPeriod(game);

/** The move that the computer makes at once, without a timer. */
export const replyDue = (game: StoredGame): ComputerTurn | undefined =>
  isPaced(game) ? undefined : computersToMove(game)[0];

const isIdle = (timers: (number | null)[]): boolean => timers.every((time) => time === null);

/** The timers that outlast a seat's move: the others', for as long as the turn is the same. */
export function timersKept(before: StoredGame, after: StoredGame, mover: Seat): (number | null)[] {
  if (isIdle(before.computerAt)) return before.computerAt;
  const isSameTurn = turnOf(before)?.name === turnOf(after)?.name;
  return before.computerAt.map((time, seat) => (isSameTurn && seat !== mover ? time : null));
}

/** By seat: a timer for each paced move that is to come. One that is running stays. */
export function timersOf(game: StoredGame, now: number, random: Random): (number | null)[] {
  const definition = games[game.kind];
  const paced = isPaced(game) ? computersToMove(game) : [];
  if (paced.length === 0 && isIdle(game.computerAt)) return game.computerAt;

  function timerFor({ level }: ComputerTurn): number | null {
    const pauseMs = definition.pauseMs ? definition.pauseMs(game.state, level, random) : 0;
    if (pauseMs === null) return null;
    return now + Math.round(pauseMs + humanPaceMs.least + random() * humanPaceMs.spread);
  }

  return game.seats.map((_team, seat) => {
    const turn = paced.find((one) => one.seat === seat);
    return turn ? (game.computerAt[seat] ?? timerFor(turn)) : null;
  });
}
