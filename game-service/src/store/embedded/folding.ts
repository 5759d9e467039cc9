import type { ActiveGames } from './active-games';
import type { GameRows } from './game-rows';
import type { Commit } from './group-commit';
import { replay, type Journal, type Step } from './journal';

/** How far the tables may lag. It bounds memory, and the time that a start after a crash takes. */
export interface Lag {
  ms: number;
  steps: number;
}

export const usualLag: Lag = { ms: 30_000, steps: 50_000 };

/** So few that the moves which share their commit hardly wait. */
const gamesPerCommit = 20;
const trimmedPerCommit = 2000;
const pauseMs = 500;

/** For the start: brings the tables up to date with all that the last server left in the journal. */
export function foldJournal(steps: Map<string, Step[]>, rows: GameRows, journal: Journal): void {
  for (const [id, own] of steps) {
    const stored = rows.game(id);
    if (!stored) continue;
    const { game, moves } = replay(stored, own);
    const texts = moves.map((made) => JSON.stringify(made));
    if (game !== stored) rows.write(game, texts);
  }
  journal.trimUpTo(journal.position());
}

/** Keeps the journal short, until the function that it gives is called. That empties the journal. */
export function startFolding(
  active: ActiveGames,
  journal: Journal,
  commit: Commit,
  maxLag: Lag,
): () => Promise<void> {
  let trimmed = journal.position();

  function lagging(): string[] {
    const time = performance.now() - maxLag.ms;
    const position = journal.position() - maxLag.steps;
    const ids: string[] = [];
    for (const { game, since } of active.all.values())
      if (since.time < time || since.position < position) ids.push(game.id);
    return ids;
  }

  async function fold(ids: string[]): Promise<void> {
    while (ids.length > 0) {
      const some = ids.splice(0, gamesPerCommit);
      await commit(() => some.forEach((id) => active.fold(id)));
    }
    let needless = journal.position();
    for (const { since } of active.all.values()) needless = Math.min(needless, since.position);
    while (trimmed < needless) {
      const last = Math.min(needless, trimmed + trimmedPerCommit);
      await commit(() => journal.trimUpTo(last));
      trimmed = last;
    }
  }

  // A failure loses nothing, since the journal still has it all, and the moves report its cause.
  const attempt = (ids: string[]): Promise<void> => fold(ids).catch(() => undefined);

  let underWay: Promise<unknown> | null = null;
  const timer = setInterval(() => {
    underWay ??= attempt(lagging()).then(() => (underWay = null));
  }, pauseMs).unref();

  return async () => {
    clearInterval(timer);
    await underWay;
    await attempt([...active.all.keys()]);
  };
}
