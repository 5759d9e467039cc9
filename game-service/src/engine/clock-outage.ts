import { games } from '../games/registry';
import type { Outage } from '../live/uptime';
import { wakeTimeOf, type StoredGame } from '../store/store';
import { clockAfterOutage } from './clock';

/** More than the clocks of two replicas may differ by. */
const futureMs = 15_000;

/** For how long the game stood still, which is negative if it was last played under a clock that was ahead. */
function lostMs({ updatedAt }: StoredGame, { from, until }: Outage, now: number): number | null {
  const lost = until - Math.max(from ?? updatedAt, updatedAt);
  if (updatedAt > now + futureMs) return lost;
  return updatedAt < until ? Math.max(lost, 0) : null;
}

export const keepsTime = (game: StoredGame): boolean =>
  wakeTimeOf(game) !== null ||
  (games[game.kind].rules.afterPause !== undefined &&
    games[game.kind].rules.result(game.state) === null);

/** What gives a game back the time of an outage. Null if it has changed since, and so has had it. */
export function makeUpFor(
  outage: Outage,
  game: StoredGame,
  now: number,
): Pick<StoredGame, 'clock' | 'computerAt' | 'state' | 'updatedAt'> | null {
  const ms = lostMs(game, outage, now);
  if (ms === null) return null;
  const clock = game.clock && { ...game.clock, deadline: game.clock.deadline + ms };
  return {
    clock: clock && clockAfterOutage({ ...game, clock }, now),
    computerAt: game.computerAt.map((time) => time && time + ms),
    state: games[game.kind].rules.afterPause?.(game.state, ms) ?? game.state,
    updatedAt: Math.max(now, outage.until),
  };
}
