import type { OutsideStatus } from '@reverse-hangman/shared/contracts/overview';
import { counterIn, gaugeIn } from '@reverse-hangman/shared/node/metrics';
import type { Kit } from '@reverse-hangman/shared/node/service';
import type { Check } from './check';

/**
 * Who knew a word that may be in play is `withheld`, as anybody may be reading the metrics. Each
 * series is there from the start, since a rate cannot see the step from nothing to 1.
 */
export function countChecks(registry: Kit['metrics'], check: Check): Check {
  const checks = counterIn(registry, 'rh_word_checks_total', 'Words checked, by who knew them.', [
    'source',
  ]);
  for (const source of ['list', 'api', 'none', 'withheld', 'failed']) checks.inc({ source }, 0);

  return async (dictionary, query) => {
    let source = 'failed';
    try {
      const answer = await check(dictionary, query);
      const mayBeInPlay = query.listOnly || query.asker.purpose === 'secret';
      source = mayBeInPlay ? 'withheld' : (answer.source ?? 'none');
      return answer;
    } finally {
      checks.inc({ source });
    }
  };
}

export interface OutsideMeter {
  called(outcome: 'answered' | 'failed'): void;
  breakerIs(state: 'open' | 'closed'): void;
}

const callsName = 'rh_outside_calls_total';
const failingName = 'rh_outside_last_call_failed';

export function meterOutside(registry: Kit['metrics'], api: string): OutsideMeter {
  const calls = counterIn(registry, callsName, 'Calls to an outside dictionary.', [
    'api',
    'outcome',
  ]);
  const breakers = gaugeIn(
    registry,
    'rh_outside_breaker_open',
    '1 from a run of failures until the outside dictionary answers again.',
    ['api'],
  );
  const failing = gaugeIn(registry, failingName, '1 if the last counted call failed.', ['api']);
  failing.set({ api }, 0);
  for (const outcome of ['answered', 'failed']) calls.inc({ api, outcome }, 0);
  breakers.set({ api }, 0);

  return {
    called(outcome) {
      calls.inc({ api, outcome });
      failing.set({ api }, outcome === 'failed' ? 1 : 0);
    },
    breakerIs: (state) => breakers.set({ api }, state === 'open' ? 1 : 0),
  };
}

/** It leaves the breakers out, since a lookup of a secret word can move them. */
export async function readOutside(registry: Kit['metrics']): Promise<OutsideStatus[]> {
  const [calls = [], failing = []] = await Promise.all(
    [callsName, failingName].map(
      async (name) => (await registry.getSingleMetric(name)?.get())?.values,
    ),
  );
  return failing.map(({ labels: { api }, value }) => {
    const count = (outcome: string): number =>
      calls.find(({ labels }) => labels.api === api && labels.outcome === outcome)?.value ?? 0;
    return {
      api: api as OutsideStatus['api'],
      failing: value === 1,
      answered: count('answered'),
      failed: count('failed'),
    };
  });
}
