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

export function meterOutside(registry: Kit['metrics'], api: string): OutsideMeter {
  const calls = counterIn(registry, 'rh_outside_calls_total', 'Calls to an outside dictionary.', [
    'api',
    'outcome',
  ]);
  const breakers = gaugeIn(
    registry,
    'rh_outside_breaker_open',
    '1 from a run of failures until the outside dictionary answers again.',
    ['api'],
  );
  for (const outcome of ['answered', 'failed']) calls.inc({ api, outcome }, 0);
  breakers.set({ api }, 0);

  return {
    called: (outcome) => calls.inc({ api, outcome }),
    breakerIs: (state) => breakers.set({ api }, state === 'open' ? 1 : 0),
  };
}
