// A slow game's clock. It runs only while the site does: the game notes the site's total downtime,
// and whoever reads it adds what has come since. So no outage has to write to a game that waits.
import { dayMs } from '@reverse-hangman/shared/games/daily';
import type { Clock, GameStore, StoredGame } from '../store/store';
import { playersToMove } from './status';

/** For how long the site has been down in all. Only the difference of two readings means anything. */
export type DowntimeMs = () => Promise<number>;

/** What is left, at the least, after a move that failed through an outage of ours. */
const timeToRetryMs = 3_600_000;

/** The clock runs on, whatever is moved, until a seat can move that could not before. */
export function slowClock(
  before: StoredGame | null,
  game: StoredGame,
  days: number,
  now: number,
): Clock | null {
  const seats = playersToMove(game);
  if (seats.length === 0) return null;
  const couldMove = before ? playersToMove(before) : [];
  if (seats.every((seat) => couldMove.includes(seat))) return game.clock;
  return { turn: `from move ${game.version}`, since: now, deadline: now + days * dayMs };
}

export const withTimeToRetry = (clock: Clock, now: number): Clock => ({
  ...clock,
  deadline: Math.max(clock.deadline, now + timeToRetryMs),
});

/** The same revision, which is as good to store or to go on from as the one that was loaded. */
export async function withTrueDeadline(game: StoredGame, total: DowntimeMs): Promise<StoredGame> {
  const { clock, downtimeMs: allowedFor } = game;
  if (!clock || allowedFor === undefined) return game;
  const downtimeMs = await total();
  const deadline = clock.deadline + downtimeMs - allowedFor;
  return { ...game, downtimeMs, clock: { ...clock, deadline } };
}

export const withTrueDeadlines = (store: GameStore, total: DowntimeMs): GameStore => ({
  ...store,
  async load(id) {
    const game = await store.load(id);
    return game?.days === undefined ? game : withTrueDeadline(game, total);
  },
  async openGamesOf(playerId, range) {
    const games = await store.openGamesOf(playerId, range);
    return Promise.all(games.map((game) => withTrueDeadline(game, total)));
  },
});
