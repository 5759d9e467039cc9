import type { Seat } from '@reverse-hangman/shared/contracts/basics';
import type { TurnTime } from '../games/game';
import { games } from '../games/registry';
import type { Clock, StoredGame } from '../store/store';

const extraTimeMs = 30_000;

export const playersToMove = (game: StoredGame): Seat[] =>
  games[game.kind].rules.toMove(game.state).filter((seat) => game.seats[seat]?.computer === null);

/** Null once the game is over. */
export function turnOf({ kind, state }: StoredGame): TurnTime | null {
  const { rules } = games[kind];
  return rules.toMove(state).length > 0 ? rules.turn(state) : null;
}

export const isInPeriod = (game: StoredGame): boolean => 'seconds' in (turnOf(game) ?? {});

function timeAllowed(game: StoredGame, turn: TurnTime): number | null {
  if ('seconds' in turn) return turn.seconds * 1000;
  const isOnClock = game.opponent === 'online' && playersToMove(game).length > 0;
  return isOnClock ? turn.length * Number(game.settings.moveSeconds) * 1000 : null;
}

/** A full clock for the turn that the game is in, if that has one. */
function freshClock(game: StoredGame, now: number): Clock | null {
  const turn = turnOf(game);
  const allowed = turn && timeAllowed(game, turn);
  return turn && allowed !== null ? { turn: turn.name, since: now, deadline: now + allowed } : null;
}

/** A move gets its full time again. A period may be an hour long, and only gets time to finish. */
export function clockAfterOutage(game: StoredGame, now: number): Clock | null {
  const fresh = freshClock(game, now);
  if (!fresh || !game.clock || !isInPeriod(game)) return fresh;
  const extended = Math.min(fresh.deadline, now + extraTimeMs);
  return { ...fresh, deadline: Math.max(game.clock.deadline, extended) };
}

/** The clock after a move: the old one, if the turn is still the same. */
export function clockAfterMove(game: StoredGame, now: number): Clock | null {
  const fresh = freshClock(game, now);
  return fresh?.turn === game.clock?.turn ? game.clock : fresh;
}
