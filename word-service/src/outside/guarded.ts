import { setTimeout } from 'node:timers/promises';
import type { Kit } from '@reverse-hangman/shared/node/service';
import { ProblemError } from '@reverse-hangman/shared/problems';
import { circuitBreaker, ConsecutiveBreaker, handleAll } from 'cockatiel';
import { LRUCache } from 'lru-cache';
import { meterOutside } from '../metrics';
import { OutsideFailure } from './outside-dictionary';

export interface Guarded<Answer> {
  /** Rejects with `dictionary-unavailable`. */
  need: (term: string) => Promise<Answer>;
  /** For what is only nice to have: it hardly waits, and leaves half of the allowed calls to `need`. */
  want: (term: string) => Promise<Answer | undefined>;
}

interface GuardOptions {
  name: string;
  /** Its label in the metrics. */
  api: string;
  callsPerMinute: number;
  kit: Kit;
}

const minuteMs = 60_000;
const hourMs = 60 * minuteMs;
const failuresBeforeRest = 3;
const restMs = 30_000;
const patienceMs = 300;

const unavailable = (): ProblemError =>
  new ProblemError(
    'dictionary-unavailable',
    'That word is not in the bundled list, and could not be checked just now. Try again, or choose another.',
  );

/** Spares an outside dictionary: remembers answers, merges calls, and lets a failing one rest. */
export function guarded<Answer extends object>(
  ask: (term: string) => Promise<Answer>,
  { name, api, callsPerMinute, kit: { logger, metrics } }: GuardOptions,
): Guarded<Answer> {
  const breaker = circuitBreaker(handleAll, {
    halfOpenAfter: restMs,
    breaker: new ConsecutiveBreaker(failuresBeforeRest),
  });
  const meter = meterOutside(metrics, api);
  breaker.onSuccess(() => meter.called('answered'));
  breaker.onFailure(() => meter.called('failed'));
  breaker.onBreak(() => meter.breakerIs('open'));
  breaker.onReset(() => meter.breakerIs('closed'));
  let quietUntil = 0;
  let calledAt: number[] = [];

  function recentCalls(): number {
    calledAt = calledAt.filter((time) => time > Date.now() - minuteMs);
    return calledAt.length;
  }

  async function askWithCare(term: string): Promise<Answer> {
    if (Date.now() < quietUntil) throw unavailable();
    try {
      return await breaker.execute(() => {
        calledAt = [...calledAt.slice(-callsPerMinute), Date.now()];
        return ask(term);
      });
    } catch (error) {
      if (error instanceof OutsideFailure) {
        quietUntil = Math.max(quietUntil, Date.now() + Math.min(error.retryAfterMs, hourMs));
        logger.warn({ reason: error.message }, `${name} failed`);
      }
      throw unavailable();
    }
  }

  const answers = new LRUCache<string, Answer>({
    max: 10_000,
    ttl: 24 * hourMs,
    fetchMethod: askWithCare,
    ignoreFetchAbort: true,
  });

  return {
    need: (term) => answers.forceFetch(term),
    async want(term) {
      if (recentCalls() >= callsPerMinute / 2) return answers.get(term);
      return Promise.race([
        answers.forceFetch(term).catch(() => undefined),
        setTimeout(patienceMs, undefined, { ref: false }),
      ]);
    },
  };
}
