import type { Logger } from '@reverse-hangman/shared/node/logger';
import { ProblemError } from '@reverse-hangman/shared/problems';
import { circuitBreaker, ConsecutiveBreaker, handleAll } from 'cockatiel';
import { LRUCache } from 'lru-cache';
import { OutsideFailure, type OutsideAnswer, type OutsideDictionary } from './outside-dictionary';

const hourMs = 3_600_000;
const failuresBeforeRest = 3;
const restMs = 30_000;

const unavailable = (): ProblemError =>
  new ProblemError(
    'dictionary-unavailable',
    'That word is not in the bundled list, and could not be checked just now. Try again, or choose another.',
  );

/** Spares an outside dictionary: remembers answers, merges calls, and lets a failing one rest. */
export function guarded(ask: OutsideDictionary, logger: Logger): OutsideDictionary {
  const breaker = circuitBreaker(handleAll, {
    halfOpenAfter: restMs,
    breaker: new ConsecutiveBreaker(failuresBeforeRest),
  });
  let quietUntil = 0;

  async function askWithCare(word: string): Promise<OutsideAnswer> {
    if (Date.now() < quietUntil) throw unavailable();
    try {
      return await breaker.execute(() => ask(word));
    } catch (error) {
      if (error instanceof OutsideFailure) {
        quietUntil = Math.max(quietUntil, Date.now() + Math.min(error.retryAfterMs, hourMs));
        logger.warn({ reason: error.message }, 'The dictionary API failed');
      }
      throw unavailable();
    }
  }

  const answers = new LRUCache<string, OutsideAnswer>({
    max: 10_000,
    ttl: 24 * hourMs,
    fetchMethod: askWithCare,
    ignoreFetchAbort: true,
  });
  return (word) => answers.forceFetch(word);
}
