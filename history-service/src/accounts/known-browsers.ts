// A device cookie, as OWASP calls it: wrong passwords from elsewhere do not count against it.
import { randomBytes, timingSafeEqual } from 'node:crypto';
import { createCookie } from '@reverse-hangman/shared/node/cookies';
import type { Kit } from '@reverse-hangman/shared/node/service';
import type { Request, Response } from 'express';

export interface KnownBrowsers {
  /** What tells this browser from the account's others, if it has signed in to that before. */
  markOf(request: Request, accountId: string): string | undefined;
  remember(response: Response, accountId: string): void;
}

/** A school's computer sees many. */
const accountsPerBrowser = 50;
const nonceLength = 8;
const proofLength = 16;

export function createKnownBrowsers(derive: Kit['derive']): KnownBrowsers {
  const cookie = createCookie(derive, 'browser', ['/accounts', '/sessions']);
  const marksIn = (request: Request): string[] =>
    cookie
      .read(request)
      .split('.', accountsPerBrowser)
      .filter((mark) => /^[\w-]+$/.test(mark) && mark.length === nonceLength + proofLength);
  const makeMark = (accountId: string, nonce: string): string =>
    nonce + derive(`browser ${accountId} ${nonce}`).toString('base64url').slice(0, proofLength);
  const markOf: KnownBrowsers['markOf'] = (request, accountId) =>
    marksIn(request).find((mark) =>
      timingSafeEqual(
        Buffer.from(mark),
        Buffer.from(makeMark(accountId, mark.slice(0, nonceLength))),
      ),
    );

  return {
    markOf,
    remember(response, accountId) {
      const nonce = randomBytes(nonceLength).toString('base64url').slice(0, nonceLength);
      const own = markOf(response.req, accountId) ?? makeMark(accountId, nonce);
      const marks = [...new Set([own, ...marksIn(response.req)])];
      cookie.write(response, marks.slice(0, accountsPerBrowser).join('.'));
    },
  };
}
