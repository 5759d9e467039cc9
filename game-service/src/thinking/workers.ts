import { createFairLine } from '@reverse-hangman/shared/node/fair-line';
import { ProblemError } from '@reverse-hangman/shared/problems';
import { Piscina } from 'piscina';
import type { Thought } from './thought';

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
