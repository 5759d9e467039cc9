// Who is still there. Somebody who has gone is not paired, and so feeds nobody points.
import type { StoredMove } from '@reverse-hangman/shared/replay';
import type { Entry, Row } from './arena';

/** For how long a call, or for a program the end of its game, shows that a player is there. */
export const seenForMs = 60_000;

/** A call is not worth a write if there was one just now. */
const noteEveryMs = 20_000;

export const isSeenLately = ({ seenAt }: Row, now: number): boolean => now - seenAt < seenForMs;

/** What a player's request for the tournament has to note. */
export function afterCall({ key, state, game, seenAt }: Row, now: number): Entry[] {
  const isWaiting = state === 'in' && game === null && now - seenAt >= noteEveryMs;
  return state === 'away' || isWaiting ? [{ type: 'called', key, at: now }] : [];
}

/** The same for a player who watches it. */
export const whileWatching = ({ key, state, watches }: Row): Entry[] =>
  state === 'away' || !watches ? [{ type: 'watches', key }] : [];

interface Ending {
  missed: readonly number[];
  moves: readonly StoredMove[];
  winners: readonly number[];
}

/** Whether a seat forfeited on time, or never moved although it had the time to. */
export function wasAbsent(seat: number, { missed, moves, winners }: Ending): boolean {
  const misses = missed[seat] ?? 0;
  const hasMoved = moves.some((move) => move.seat === seat && move.playerId !== null);
  return misses > 1 || (!hasMoved && (misses > 0 || !winners.includes(seat)));
}
