import { availableParallelism } from 'node:os';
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
  hint: 5000,
  round: 20_000,
};

/** An idle worker stops after this long, and gives back the memory of its lexicons. */
const idleMs = 60_000;

/** Runs computer players and the coach off the event loop. One that overruns its budget is stopped. */
export function createThinkingPool(worker: URL): ThinkingPool {
  const pool = new Piscina<Thought, never>({
    filename: worker.href,
    minThreads: 0,
    maxThreads: Math.min(Math.max(availableParallelism() - 1, 1), 4),
    idleTimeout: idleMs,
    recordTiming: false,
    resourceLimits: { maxYoungGenerationSizeMb: 4, maxOldGenerationSizeMb: 192 },
  });
  return {
    think(thought) {
      const signal = AbortSignal.timeout(budgetsMs[thought.question.about]);
      return pool.run(thought, { signal }).catch((cause: unknown) => {
        if (!signal.aborted) throw cause;
        throw new ProblemError(
          'service-unavailable',
          'The computer ran out of time to think. Try again in a moment.',
        );
      });
    },
    close: () => pool.destroy(),
  };
}
