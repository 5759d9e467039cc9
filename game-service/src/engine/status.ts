// How a stored game stands: whose turn it is, and how it has ended.
import type { Seat } from '@reverse-hangman/shared/contracts/basics';
import type { GameResult } from '@reverse-hangman/shared/contracts/game';
import type { Level } from '@reverse-hangman/shared/games/levels';
import { ProblemError } from '@reverse-hangman/shared/problems';
import type { TurnTime } from '../games/game';
import { games } from '../games/registry';
import type { GameStore, StoredGame } from '../store/store';

export interface ComputerTurn {
  seat: Seat;
  level: Level;
}

/** For a seat that nobody holds, such as the one that deals a word to a player alone. */
const emptySeatLevel: Level = 'medium';

export async function requireGame(store: GameStore, id: string): Promise<StoredGame> {
  const game = await store.load(id);
  if (game) return game;
  throw new ProblemError(
    'not-found',
    'There is no live game with this id. A finished one is in the history.',
  );
}

export function resultOf(game: StoredGame): GameResult | null {
  const result = games[game.kind].rules.result(game.state);
  const { unmoved = [], resigner } = game;
  if (result && unmoved.length > 0) {
    const calledOffBy = resigner === undefined ? unmoved : [resigner];
    return { winners: [], reason: 'called-off', calledOffBy };
  }
  if (game.abandoned) return { winners: [], reason: 'draw' };
  return result && game.forfeited ? { ...result, reason: 'timeout' } : result;
}

/** Null once the game is over. */
export function turnOf({ kind, state }: StoredGame): TurnTime | null {
  const { rules } = games[kind];
  return rules.toMove(state).length > 0 ? rules.turn(state) : null;
}

/** The turn as players know it. Null once the game is over. */
export function turnNameOf(game: StoredGame): string | null {
  const turn = turnOf(game);
  return turn && (turn.run ?? turn.name);
}

/** What names no turn is meant for any. */
export function requireTurn(game: StoredGame, meant: string | null = null): void {
  if (meant === null || meant === turnNameOf(game)) return;
  throw new ProblemError('turn-over', 'This came too late: the turn that it names is over.');
}

/** A period, such as a race or its countdown, lasts a set time whoever moves in it. */
export const isInPeriod = (game: StoredGame): boolean => 'seconds' in (turnOf(game) ?? {});

export const playersToMove = (game: StoredGame): Seat[] =>
  games[game.kind].rules.toMove(game.state).filter((seat) => game.seats[seat]?.computer === null);

export function computersToMove(game: StoredGame): ComputerTurn[] {
  const turns: ComputerTurn[] = [];
  for (const seat of games[game.kind].rules.toMove(game.state)) {
    const level = seat < game.seats.length ? game.seats[seat]?.computer : emptySeatLevel;
    if (level) turns.push({ seat, level });
  }
  return turns;
}

/** Where others watch, and against the clock, the computer moves on timers. */
export const isPaced = (game: StoredGame): boolean =>
  game.opponent === 'online' || isInPeriod(game);

/** The move that the computer makes at once, without a timer. */
export const replyDue = (game: StoredGame): ComputerTurn | undefined =>
  isPaced(game) ? undefined : computersToMove(game)[0];
