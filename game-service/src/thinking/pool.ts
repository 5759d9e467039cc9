import { availableParallelism } from 'node:os';
import { limits } from '@reverse-hangman/shared/limits';
import type { Lane } from '../games/game';
import type { Think } from './thought';
import { startWorkers, type LaneTerms, type Workers } from './workers';

export interface ThinkingPool {
  think: Think;
  close(): Promise<void>;
}

/** Runs computer players and the coach off the event loop. */
export function createThinkingPool(worker: URL): ThinkingPool {
  const many = Math.min(Math.max(availableParallelism() - 1, 1), 4);
  const few = availableParallelism() > 4 ? 2 : 1;
  const start = (terms: Omit<LaneTerms, 'perCaller'> & Partial<LaneTerms>): Workers =>
    startWorkers(worker, { perCaller: limits.thoughtsPerCaller, ...terms });

  const lanes: Record<Lane, Workers> = {
    quick: start({ what: 'moves and hints', threads: many, budgetMs: 10_000 }),
    deep: start({ what: 'new words and boards', threads: many, budgetMs: 30_000, humble: true }),
    study: start({ what: 'new word lists', threads: few, budgetMs: 60_000 }),
    review: start({ what: 'reviews', threads: few, budgetMs: 30_000, humble: true }),
    search: start({
      what: 'searches of boards',
      threads: few,
      perCaller: limits.searchesAtOnce,
      // A search ends itself in time. This is in case that one does not.
      budgetMs: 2 * limits.searchSeconds * 1000,
    }),
  };

  return {
    think: (thought) => lanes[thought.lane].run(thought),
    async close() {
      await Promise.all(Object.values(lanes).map((lane) => lane.close()));
    },
  };
}
