import { availableParallelism } from 'node:os';
import { limits } from '@reverse-hangman/shared/limits';
import { ProblemError } from '@reverse-hangman/shared/problems';
import { Piscina } from 'piscina';
import type { Question, Think, Thought } from './thought';

export interface ThinkingPool {
  think: Think;
  close(): Promise<void>;
}

/** From when a question is asked, so the wait for a free worker counts. */
const budgetsMs: Record<Question['about'], number> = {
  move: 5000,
  lexicon: 5000,
  work: 5000,
  hint: 5000,
  round: 20_000,
};

/** An idle worker stops after this long, and gives back the memory of its lexicons. */
const idleMs = 60_000;

/** A search ends itself in time. This is for each in the lane, in case that one does not. */
const searchBudgetMs = (limits.searchSeconds + 4) * 1000;

const workers = (worker: URL, maxThreads: number): Piscina<Thought, never> =>
  new Piscina({
    filename: worker.href,
    minThreads: 0,
    maxThreads,
    idleTimeout: idleMs,
    recordTiming: false,
    resourceLimits: { maxYoungGenerationSizeMb: 4, maxOldGenerationSizeMb: 192 },
  });

function run(pool: Piscina<Thought, never>, thought: Thought, budgetMs: number): Promise<never> {
  const signal = AbortSignal.timeout(budgetMs);
  return pool.run(thought, { signal }).catch((cause: unknown) => {
    if (!signal.aborted) throw cause;
    throw new ProblemError(
      'service-unavailable',
      'The computer ran out of time to think. Try again in a moment.',
    );
  });
}

/** Runs computer players and the coach off the event loop. One that overruns its budget is stopped. */
export function createThinkingPool(worker: URL): ThinkingPool {
  const quick = workers(worker, Math.min(Math.max(availableParallelism() - 1, 1), 4));
  const searching = workers(worker, availableParallelism() > 4 ? 2 : 1);
  const reviewing = workers(worker, availableParallelism() > 4 ? 2 : 1);
  let searches = 0;

  async function search(thought: Thought): Promise<never> {
    if (searches >= limits.searchesAtOnce) {
      throw new ProblemError(
        'service-unavailable',
        'The server is searching other boards just now. Try again in a moment.',
      );
    }
    searches++;
    return run(searching, thought, searches * searchBudgetMs).finally(() => searches--);
  }

  return {
    think(thought) {
      if (thought.lane === 'search') return search(thought);
      const { about } = thought.question;
      return run(about === 'round' ? reviewing : quick, thought, budgetsMs[about]);
    },
    async close() {
      await Promise.all([quick.destroy(), searching.destroy(), reviewing.destroy()]);
    },
  };
}
