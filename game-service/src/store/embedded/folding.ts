// Brings the tables up to date with the journal, which can then be trimmed.
import { setTimeout as pause } from 'node:timers/promises';
import type { ActiveGames } from './active-games';
import type { Commit } from './database';

/** The lag at which a round begins. It bounds memory, and the time that a start after a crash takes. */
export interface Lag {
  ms: number;
  steps: number;
}

/** So few that the moves which share their commit hardly wait. */
const perCommit = { games: 5, steps: 500 };
const lookEveryMs = 500;

/**
 * A round's pauses add up to this share of the time in which its lag arose. Folded in one go, a few
 * thousand games would hold up every move for some seconds.
 */
const spread = 0.5;
const longestPauseMs = 100;

/** Folds all games whenever the tables lag, and a last time when the function it gives is called. */
export function startFolding(
  active: ActiveGames,
  commit: Commit,
  maxLag: Lag = { ms: 30_000, steps: 50_000 },
): () => Promise<void> {
  let folded = { time: performance.now(), position: active.position() };
  let underWay: Promise<unknown> | null = null;
  let isStopping = false;

  async function foldAll(): Promise<void> {
    const start = { time: performance.now(), position: active.position() };
    const ids = [...active.all.keys()];
    const pauseMs = (spread * (start.time - folded.time) * perCommit.games) / ids.length;
    while (ids.length > 0) {
      const some = ids.splice(0, isStopping ? Infinity : perCommit.games);
      await commit(() => some.forEach((id) => active.fold(id)));
      if (ids.length > 0) await pause(Math.min(pauseMs, longestPauseMs));
    }
    for (let from = folded.position; from < start.position; from += perCommit.steps)
      await commit(() => active.trimUpTo(Math.min(from + perCommit.steps, start.position)));
    folded = start;
  }

  // A failure loses nothing, since the journal still has it all, and the moves report its cause.
  const attempt = (): Promise<void> => foldAll().catch(() => undefined);

  const timer = setInterval(() => {
    const isLagging =
      performance.now() - folded.time > maxLag.ms ||
      active.position() - folded.position > maxLag.steps;
    if (isLagging) underWay ??= attempt().then(() => (underWay = null));
  }, lookEveryMs).unref();

  return async () => {
    isStopping = true;
    clearInterval(timer);
    await underWay;
    await attempt();
  };
}
