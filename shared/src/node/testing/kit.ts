import { createHmac } from 'node:crypto';
import { Registry } from 'prom-client';
import supertest from 'supertest';
import { openAccess } from '../../access';
import { countersInMemory } from '../counters';
import { listen } from '../listener';
import { createLogger } from '../logger';
import { mount } from '../mount';
import { noLimit } from '../service';
import { createTokens } from '../tokens';

export const testSecret = 'a secret that only the tests sign with';

/** A kit whose log lines, of every level, are kept in `log`. */
export function testKit(overrides = {}) {
  const log = [];
  const logger = createLogger('trace', { write: (line) => log.push(line) });
  return {
    log,
    site: { name: 'Reverse Hangman', ...openAccess },
    logger,
    tokens: createTokens(testSecret),
    derive: (label) => createHmac('sha256', testSecret).update(label).digest(),
    rateLimit: noLimit,
    counters: countersInMemory(),
    passwordCost: { N: 2 ** 10, r: 8, p: 1 },
    redis: null,
    metrics: new Registry(),
    ...overrides,
  };
}

/** Puts a service on a loopback port. `http` calls it. */
export async function host(service, kit, options = {}) {
  const listener = await listen('127.0.0.1', 0);
  const unmount = mount(listener, { kit, services: [service], internal: true, ...options });
  return {
    url: listener.url,
    http: supertest(listener.url),
    async close() {
      await unmount();
      await service.close?.();
    },
  };
}

export const bearer = (token) => ({ Authorization: `Bearer ${token}` });

/** Tries an assertion until it holds, for a minute or more. */
export async function eventually(assertion) {
  for (let tries = 1; ; tries++) {
    try {
      return await assertion();
    } catch (error) {
      if (tries === 2400) throw error;
      await new Promise((resolve) => setTimeout(resolve, 25));
    }
  }
}
