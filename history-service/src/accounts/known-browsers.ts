// A device cookie, as OWASP calls it: wrong passwords from elsewhere do not count against it.
import { timingSafeEqual } from 'node:crypto';
import { createCookie } from '@reverse-hangman/shared/node/cookies';
import type { Kit } from '@reverse-hangman/shared/node/service';
import type { Identity } from '@reverse-hangman/shared/node/tokens';
import type { Request, Response } from 'express';

/** Marks end with the generation, so who knew an old password has none in store. */
interface Owner {
  id: string;
  generation: number;
}

export interface KnownBrowsers {
  /** What tells this browser from the account's others, if it has signed in to that before. */
  markOf(request: Request, owner: Owner): string | undefined;
  /** A session makes one mark at most, so each has cost a right password. */
  remember(response: Response, identity: Identity): void;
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
  const makeMark = ({ id, generation }: Owner, nonce: string): string =>
    nonce +
    derive(`browser ${id} ${generation} ${nonce}`).toString('base64url').slice(0, proofLength);
  const markOf: KnownBrowsers['markOf'] = (request, owner) =>
    marksIn(request).find((mark) =>
      timingSafeEqual(Buffer.from(mark), Buffer.from(makeMark(owner, mark.slice(0, nonceLength)))),
    );

  return {
    markOf,
    remember(response, { player, generation, sessionId }) {
      const owner = { id: player.id, generation };
      const nonce = derive(`browser of ${sessionId}`).toString('base64url').slice(0, nonceLength);
      const own = markOf(response.req, owner) ?? makeMark(owner, nonce);
      const marks = [...new Set([own, ...marksIn(response.req)])];
      cookie.write(response, marks.slice(0, accountsPerBrowser).join('.'));
    },
  };
}
