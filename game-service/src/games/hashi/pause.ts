// A pause stops the clock of a game alone. Its board may have been copied, so its time never counts.
import { limits } from '@reverse-hangman/shared/limits';
import { ok, refuse, type Result } from '@reverse-hangman/shared/result';
import { isDealt, type Race } from './race';

export function pause(race: Race, now: number): Result<Race> {
  const { setup, pausedAt, pauses = 0, latestAt = now } = race;
  if (setup.race || isDealt(race))
    return refuse('forbidden', `${setup.race ? 'A race' : 'A challenge'} has no pause.`);
  if (pausedAt !== undefined) return refuse('wrong-phase', 'The game is paused already.');
  // A replay holds the islands anew for each one.
  if (pauses >= limits.hashiPauses)
    return refuse('too-large', `A game has at most ${limits.hashiPauses} pauses.`);
  return ok({ ...race, pausedAt: Math.max(latestAt, now), pauses: pauses + 1 });
}

/** The start moves on by the length of the pause. */
export function resume({ pausedAt, ...race }: Race, now: number): Result<Race> {
  if (pausedAt === undefined || race.beganAt === null)
    return refuse('wrong-phase', 'The game is not paused.');
  const elapsedMs = Math.max(pausedAt - race.beganAt, 0);
  return ok({ ...race, beganAt: now - elapsedMs, latestAt: now });
}
