// What the routes that sign in or check a password have in common.
import type { Session } from '@reverse-hangman/shared/contracts/player';
import { addressOf } from '@reverse-hangman/shared/node/callers';
import type { Kit } from '@reverse-hangman/shared/node/service';
import { createThrottle } from '@reverse-hangman/shared/node/throttle';
import type { Identity } from '@reverse-hangman/shared/node/tokens';
import { accountCalls } from '@reverse-hangman/shared/routes/accounts';
import type { Request, Response } from 'express';
import type { Account } from '../database/database';
import type { Source } from './guessing';
import { createKnownBrowsers, type KnownBrowsers } from './known-browsers';

interface Door {
  /** The token may have ended. */
  admitAccount: (arrival: { identity: Identity; response: Response }) => Promise<void>;
  /** For somebody who claims to own the account. Gives what their wrong guesses count against. */
  admitClaim: (response: Response, account: Account | null) => Promise<Source>;
  /** From now on the session's account knows this browser. */
  welcome: (response: Response, session: Session) => Promise<Session>;
  browsers: KnownBrowsers;
}

export const strangerOf = (request: Request): Source => ({
  kind: 'address',
  id: addressOf(request),
});

export function createDoor(kit: Kit): Door {
  const { tokens, counters } = kit;
  const browsers = createKnownBrowsers(kit.derive);
  const limitAddress = kit.rateLimit(accountCalls.name, accountCalls.perMinute);
  const limitOwner = createThrottle(counters, 'requests', accountCalls.perMinute, 60_000);

  /** A session or a known browser has an allowance apart from its address's, which others can use up. */
  async function admit(response: Response, ownKey?: string): Promise<void> {
    if (ownKey !== undefined) return kit.rateLimited ? limitOwner.take(ownKey) : undefined;
    // The guard refuses by rejecting.
    await limitAddress(response.req, response, () => undefined);
  }

  return {
    browsers,

    admitAccount: ({ identity, response }) =>
      admit(response, tokens.hasEnded(identity) ? undefined : identity.sessionId),

    async admitClaim(response, account) {
      const mark = account ? browsers.markOf(response.req, account) : undefined;
      await admit(response, mark);
      return mark ? { kind: 'browser', id: mark } : strangerOf(response.req);
    },

    async welcome(response, session) {
      const identity = await tokens.read(session.token);
      if (identity) browsers.remember(response, identity);
      return session;
    },
  };
}
