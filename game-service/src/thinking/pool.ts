import { availableParallelism } from 'node:os';
import { limits } from '@reverse-hangman/shared/limits';
import { ProblemError } from '@reverse-hangman/shared/problems';
import type { Question, Think, Thought } from './thought';
import { startWorkers } from './workers';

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

/** A search ends itself in time. This is for each in the lane, in case that one does not. */
const searchBudgetMs = (limits.searchSeconds + 4) * 1000;

/** Runs computer players and the coach off the event loop. One that overruns its budget is stopped. */
export function createThinkingPool(worker: URL): ThinkingPool {
  const quick = startWorkers(worker, Math.min(Math.max(availableParallelism() - 1, 1), 4));
  const searching = startWorkers(worker, availableParallelism() > 4 ? 2 : 1);
  const reviewing = startWorkers(worker, availableParallelism() > 4 ? 2 : 1);
  let searches = 0;

  async function search(thought: Thought): Promise<never> {
    if (searches >= limits.searchesAtOnce) {
      throw new ProblemError(
        'service-unavailable',
        'The server is searching other boards just now. Try again in a moment.',
      );
    }
    searches++;
    return searching
      .run(thought, searchBudgetMs, searches * searchBudgetMs)
      .finally(() => searches--);
  }

  return {
    think(thought) {
      if (thought.lane === 'search') return search(thought);
      const { about } = thought.question;
      return (about === 'round' ? reviewing : quick).run(thought, budgetsMs[about]);
    },
    async close() {
      await Promise.all([quick.close(), searching.close(), reviewing.close()]);
    },
  };
}
