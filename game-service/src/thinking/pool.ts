import { availableParallelism } from 'node:os';
import { limits } from '@reverse-hangman/shared/limits';
import { createFairLine } from '@reverse-hangman/shared/node/fair-line';
import { ProblemError } from '@reverse-hangman/shared/problems';
import { Piscina } from 'piscina';
import type { Lane } from '../games/game';
import type { Think, Thought } from './thought';

/** The threads of one lane. They serve callers in turn, however long the line. */
export interface Workers {
  run(thought: Thought): Promise<never>;
  close(): Promise<void>;
}

export interface LaneTerms {
  /** What its thoughts are, in the plural. */
  what: string;
  threads: number;
  /** The most that one caller may have waiting or running. */
  perCaller: number;
  /** A worker is stopped when it has spent this long on a thought. The time in line does not count. */
  budgetMs: number;
  /** Whether it leaves the processor to other threads that want it. */
  humble?: boolean;
}

/** An idle worker stops after this long, and gives back the memory of its tables. */
const idleMs = 60_000;

export function startWorkers(worker: URL, terms: LaneTerms): Workers {
  const { what, threads, perCaller, budgetMs, humble } = terms;
  const pool = new Piscina<Thought, never>({
    filename: worker.href,
    name: humble ? 'thinkHumbly' : 'default',
    minThreads: 0,
    maxThreads: threads,
    idleTimeout: idleMs,
    recordTiming: false,
    resourceLimits: { maxYoungGenerationSizeMb: 4, maxOldGenerationSizeMb: 192 },
  });
  const line = createFairLine({ what, atOnce: threads, perCaller });
  let isClosed = false;

  async function work(thought: Thought): Promise<never> {
    if (isClosed) throw new ProblemError('service-unavailable', 'The server is stopping.');
    const overrun = new AbortController();
    const timer = setTimeout(() => overrun.abort(), budgetMs);
    try {
      return await pool.run(thought, { signal: overrun.signal });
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
    run: (thought) => line.run(thought.caller, () => work(thought)),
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
