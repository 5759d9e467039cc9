// The times that are stored with a game: its clock, the computer's paced moves, and its expiry.
import { dayMs } from '@reverse-hangman/shared/games/daily';
import type { TurnTime } from '../games/game';
import type { Random } from '../games/random';
import { games } from '../games/registry';
import type { Outage } from '../live/uptime';
import { neverExpires, wakeTimeOf, type Clock, type StoredGame } from '../store/store';
import { slowClock, withTimeToRetry } from './slow-clock';
import { computersToMove, isInPeriod, isPaced, playersToMove, turnOf } from './status';

/** How long a game is kept after its last move. A slow game's end may find a player away. */
export const keptMs = { playing: 30 * dayMs, over: dayMs, slowAndOver: 14 * dayMs };

/** How long the computer takes over a paced move. */
const humanPaceMs = { least: 700, spread: 800 };

/** What a period has left after an outage, at the least. */
const extraTimeMs = 30_000;

/** More than the clocks of two replicas may differ by. */
const futureMs = 15_000;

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

/** By seat: a timer for each paced move that is to come. One that is running stays. */
function computerTimers(game: StoredGame, now: number, random: Random): (number | null)[] {
  const definition = games[game.kind];
  const paced = isPaced(game) ? computersToMove(game) : [];
  return game.seats.map((_team, seat) => {
    const turn = paced.find((one) => one.seat === seat);
    if (!turn) return null;
    const running = game.computerAt[seat] ?? null;
    if (running !== null) return running;
    const pauseMs = definition.pauseMs ? definition.pauseMs(game.state, turn.level, random) : 0;
    if (pauseMs === null) return null;
    return now + Math.round(pauseMs + humanPaceMs.least + random() * humanPaceMs.spread);
  });
}

function expiryOf({ kind, state, days }: StoredGame, now: number): number {
  const isOver = games[kind].rules.result(state) !== null;
  if (days === undefined) return now + (isOver ? keptMs.over : keptMs.playing);
  return isOver ? now + keptMs.slowAndOver : neverExpires;
}

/** Sets the times of a game that is not stored yet. A clock runs on while its turn lasts. */
export function setTimes(
  before: StoredGame | null,
  game: StoredGame,
  now: number,
  random: Random,
): void {
  const fresh =
    game.days === undefined ? freshClock(game, now) : slowClock(before, game, game.days, now);
  if (fresh?.turn !== game.clock?.turn) game.clock = fresh;
  game.computerAt = computerTimers(game, now, random);
  game.updatedAt = now;
  game.expiresAt = expiryOf(game, now);
}

/** A move gets its full time again. A period may be an hour long, and only gets time to finish. */
export function clockAfterOutage(game: StoredGame, now: number): Clock | null {
  if (game.days !== undefined) return game.clock && withTimeToRetry(game.clock, now);
  const fresh = freshClock(game, now);
  if (!fresh || !game.clock || !isInPeriod(game)) return fresh;
  const extended = Math.min(fresh.deadline, now + extraTimeMs);
  return { ...fresh, deadline: Math.max(game.clock.deadline, extended) };
}

export const keepsTime = (game: StoredGame): boolean =>
  wakeTimeOf(game) !== null ||
  (games[game.kind].rules.afterPause !== undefined &&
    games[game.kind].rules.result(game.state) === null);

/** For how long the game stood still. Negative if it was last played under a clock that was ahead. */
function lostMs({ updatedAt }: StoredGame, { from, until }: Outage, now: number): number | null {
  const lost = until - Math.max(from ?? updatedAt, updatedAt);
  if (updatedAt > now + futureMs) return lost;
  return updatedAt < until ? Math.max(lost, 0) : null;
}

/** What gives a game back the time of an outage. Null if it has changed since, and so has had it. */
export function makeUpFor(
  outage: Outage,
  game: StoredGame,
  now: number,
): Partial<StoredGame> | null {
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
