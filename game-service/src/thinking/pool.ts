import { availableParallelism } from 'node:os';
import { limits } from '@reverse-hangman/shared/limits';
import { createFairLine } from '@reverse-hangman/shared/node/fair-line';
import { ProblemError } from '@reverse-hangman/shared/problems';
import { Piscina } from 'piscina';
import type { Lane } from '../games/game';
import type { Think, Task } from './task';

/** The threads of one lane. They serve callers in turn, however long the line. */
export interface Workers {
  run(task: Task): Promise<never>;
  close(): Promise<void>;
}

export interface LaneTerms {
  /** What its tasks are, in the plural. */
  what: string;
  threads: number;
  /** The most that one caller may have waiting or running. */
  perCaller: number;
  /** A worker is stopped when it has spent this long on a task. The time in line does not count. */
  budgetMs: number;
  /** Whether it leaves the processor to other threads that want it. */
  lowPriority?: boolean;
  /** An idle worker stops after this long, and gives back its memory. By default a minute. */
  idleMs?: number;
}

export function startWorkers(worker: URL, terms: LaneTerms): Workers {
  const { what, threads, perCaller, budgetMs, lowPriority, idleMs = 60_000 } = terms;
  const pool = new Piscina<Task, never>({
    filename: worker.href,
    name: lowPriority ? 'thinkAtLowPriority' : 'default',
    minThreads: 0,
    maxThreads: threads,
    idleTimeout: idleMs,
    recordTiming: false,
    // A thread that waits on atomics collects no garbage while it is idle.
    atomics: 'disabled',
    resourceLimits: { maxYoungGenerationSizeMb: 4, maxOldGenerationSizeMb: 192 },
  });
  const line = createFairLine({ what, atOnce: threads, perCaller });
  let isClosed = false;

  async function work(task: Task): Promise<never> {
    if (isClosed) throw new ProblemError('service-unavailable', 'The server is stopping.');
    const overrun = new AbortController();
    const timer = setTimeout(() => overrun.abort(), budgetMs);
    try {
      return await pool.run(task, { signal: overrun.signal });
    } catch (error) {
      if (!overrun.signal.aborted) throw error;
      throw new ProblemError(
        'service-unavailable',
        'The computer ran out of time to think. Try again in a moment.',
      );
    } finally {
      clearTimeout(timer);
    }
  }

  return {
    run: (task) => line.run(task.caller, () => work(task)),
    close() {
      isClosed = true;
      return pool.destroy();
    },
  };
}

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
    deep: start({
      what: 'new words and boards',
      threads: many,
      budgetMs: 30_000,
      lowPriority: true,
    }),
    // Its work is done once for each list, and it keeps no tables that the next task could use.
    study: start({ what: 'new word lists', threads: few, budgetMs: 60_000, idleMs: 5000 }),
    review: start({ what: 'reviews', threads: few, budgetMs: 30_000, lowPriority: true }),
    search: start({
      what: 'searches of boards',
      threads: few,
      perCaller: limits.searchesAtOnce,
      // A search ends itself in time. This is in case that one does not.
      budgetMs: 2 * limits.searchSeconds * 1000,
    }),
  };

  return {
    think: (task) => lanes[task.lane].run(task),
    async close() {
      await Promise.all(Object.values(lanes).map((lane) => lane.close()));
    },
  };
}
