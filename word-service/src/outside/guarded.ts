import type { Kit } from '@reverse-hangman/shared/node/service';
import { createThrottle } from '@reverse-hangman/shared/node/throttle';
import { ProblemError } from '@reverse-hangman/shared/problems';
import {
  circuitBreaker,
  ConsecutiveBreaker,
  handleAll,
  type CircuitBreakerPolicy,
} from 'cockatiel';
import { LRUCache } from 'lru-cache';
import type { Asker } from '../asker';
import { meterOutside } from '../metrics';
import { OutsideFailure } from './outside-dictionary';

/**
 * The parts of a dictionary's allowance. What is only nice to have cannot take it all, and the
 * choice of a word has no common count that a guesser elsewhere could watch. One address's parts
 * together leave a third to the others.
 */
const parts: Record<Asker['purpose'], { player: number; address: number; all?: number }> = {
  secret: { player: 0.25, address: 0.35 },
  revealed: { player: 0.1, address: 0.2, all: 0.4 },
  public: { player: 0.05, address: 0.1, all: 0.3 },
};

/** A German word may take two calls. */
const leastShare = 2;

/** Counts one call, or throws `rate-limited`. The replicas count together. */
function shareOut(
  api: string,
  callsPerMinute: number,
  { counters, rateLimited }: Kit,
): (asker: Asker) => Promise<void> {
  return async ({ purpose, player, address }) => {
    const take = (part: number, key: string): Promise<void> =>
      createThrottle(
        counters,
        `${purpose} calls to ${api}`,
        Math.max(Math.round(part * callsPerMinute), leastShare),
        60_000,
      ).take(key);

    // The narrowest first, so that who is refused uses up nothing of the others'.
    const part = parts[purpose];
    const person = player ?? address;
    if (rateLimited && person) await take(part.player, `player ${person}`);
    if (rateLimited && address) await take(part.address, `address ${address}`);
    if (part.all) await take(part.all, 'all');
  };
}

interface GuardOptions {
  name: string;
  /** Its label in the metrics. */
  api: string;
  callsPerMinute: number;
  kit: Kit;
}

const hourMs = 3_600_000;
const failuresBeforeRest = 3;
const restMs = 30_000;

const unavailable = (): ProblemError =>
  new ProblemError(
    'dictionary-unavailable',
    'That word is not in our list, and could not be looked up elsewhere just now. Check its spelling, or choose another.',
  );

/**
 * Whose answers an asker may get. A remembered answer shows that the word was asked about, so only
 * those of finished rounds are in common. An address is no owner: a guesser may be behind it too.
 */
function ownerOf({ purpose, player }: Asker): string | undefined {
  return purpose === 'revealed' ? purpose : player && `${purpose} ${player}`;
}

/**
 * Spares an outside dictionary: remembers answers, shares out its allowance, and lets a failing one
 * rest. The function that it gives rejects with `dictionary-unavailable`.
 */
export function guarded<Answer extends object>(
  ask: (term: string) => Promise<Answer>,
  { name, api, callsPerMinute, kit }: GuardOptions,
): (term: string, asker: Asker) => Promise<Answer> {
  const meter = meterOutside(kit.metrics, api);
  const takeShare = shareOut(api, callsPerMinute, kit);
  let quietUntil = 0;

  function breaker({ counted }: { counted: boolean }): CircuitBreakerPolicy {
    const policy = circuitBreaker(handleAll, {
      halfOpenAfter: restMs,
      breaker: new ConsecutiveBreaker(failuresBeforeRest),
    });
    policy.onBreak(() => meter.breakerIs('open'));
    policy.onSuccess(() => meter.breakerIs('closed'));
    if (counted) {
      policy.onSuccess(() => meter.called('answered'));
      policy.onFailure(() => meter.called('failed'));
    }
    return policy;
  }
  // One each, so that words on which the dictionary fails cannot be used to shut the games out.
  const breakers = {
    secret: breaker({ counted: false }),
    revealed: breaker({ counted: true }),
    public: breaker({ counted: true }),
  };

  async function askWithCare(term: string, asker: Asker): Promise<Answer> {
    if (Date.now() < quietUntil) throw unavailable();
    try {
      await takeShare(asker);
      return await breakers[asker.purpose].execute(() => ask(term));
    } catch (error) {
      if (error instanceof OutsideFailure) {
        quietUntil = Math.max(quietUntil, Date.now() + Math.min(error.retryAfterMs, hourMs));
        kit.logger.warn({ reason: error.message }, `${name} failed`);
      }
      throw unavailable();
    }
  }

  const answers = new LRUCache<string, Answer, () => Promise<Answer>>({
    max: 10_000,
    ttl: 24 * hourMs,
    fetchMethod: (_key, _stale, { context: call }) => call(),
    ignoreFetchAbort: true,
  });

  return (term, asker) => {
    const owner = ownerOf(asker);
    const call = (): Promise<Answer> => askWithCare(term, asker);
    return owner ? answers.forceFetch(`${owner}\n${term}`, { context: call }) : call();
  };
}
