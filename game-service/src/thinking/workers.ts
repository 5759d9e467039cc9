import { within } from '@reverse-hangman/shared/node/within';
import { ProblemError } from '@reverse-hangman/shared/problems';
import { Piscina } from 'piscina';
import type { Thought } from './thought';

export interface Workers {
  /**
   * The caller waits for `patienceMs`, in line or not. A worker is stopped only once it has itself
   * spent `budgetMs`: its successor starts cold, and would make every later answer late too.
   */
  run(thought: Thought, budgetMs: number, patienceMs?: number): Promise<never>;
  close(): Promise<void>;
}

/** An idle worker stops after this long, and gives back the memory of its lexicons. */
const idleMs = 60_000;

function outOfTime(): never {
  throw new ProblemError(
    'service-unavailable',
    'The computer ran out of time to think. Try again in a moment.',
  );
}

export function startWorkers(worker: URL, maxThreads: number): Workers {
  const pool = new Piscina<Thought, never>({
    filename: worker.href,
    minThreads: 0,
    maxThreads,
    idleTimeout: idleMs,
    recordTiming: false,
    resourceLimits: { maxYoungGenerationSizeMb: 4, maxOldGenerationSizeMb: 192 },
  });
  const line = new Set<() => void>();
  let busy = 0;

  function callNext(): void {
    const [begin] = line;
    if (!begin || busy >= maxThreads) return;
    line.delete(begin);
    begin();
  }

  async function work(thought: Thought, budgetMs: number): Promise<never> {
    const overrun = new AbortController();
    const timer = setTimeout(() => overrun.abort(), budgetMs);
    busy++;
    try {
      return await pool.run(thought, { signal: overrun.signal });
    } catch (error) {
      if (overrun.signal.aborted) outOfTime();
      throw error;
    } finally {
      clearTimeout(timer);
      busy--;
      callNext();
    }
  }

  return {
    run: (thought, budgetMs, patienceMs = budgetMs) => {
      let begin: () => void;
      const answer = new Promise<never>((resolve) => {
        begin = () => resolve(work(thought, budgetMs));
        line.add(begin);
      });
      callNext();
      return within(patienceMs, answer, () => {
        line.delete(begin);
        return outOfTime();
      });
    },
    close() {
      line.clear();
      return pool.destroy();
    },
  };
}
