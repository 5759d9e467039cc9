// A sign-in under way is kept by its browser alone, in a signed cookie, so any replica goes on with it.
import { timingSafeEqual } from 'node:crypto';
import { createCookie } from '@reverse-hangman/shared/node/cookies';
import type { Kit } from '@reverse-hangman/shared/node/service';
import type { Request, Response } from 'express';
import { signInMs } from '../accounts/ownership';
import type { Person, Visit } from './provider';

/** First the visit that has begun, and then the person who has come back from it. */
interface Pass {
  visit?: Visit;
  person?: Person;
}

interface Passes {
  /** Empty if there is none, or it is forged or too old. */
  read(request: Request): Pass;
  write(response: Response, pass: Pass): void;
  clear(response: Response): void;
}

export function createPasses({ derive }: Kit, now: () => number): Passes {
  const cookie = createCookie(derive, 'oidc', ['/sessions/oidc', '/accounts/me/oidc'], {
    sameSite: 'lax',
    maxAge: signInMs,
  });
  const sign = (text: string): Buffer => derive(`oidc pass ${text}`);

  return {
    read(request) {
      const [text = '', signature = ''] = cookie.read(request).split('.');
      const [given, right] = [Buffer.from(signature, 'base64url'), sign(text)];
      if (given.length !== right.length || !timingSafeEqual(given, right)) return {};
      const pass = JSON.parse(Buffer.from(text, 'base64url').toString()) as Pass & { at: number };
      return now() - pass.at > signInMs ? {} : pass;
    },
    write(response, pass) {
      const text = Buffer.from(JSON.stringify({ ...pass, at: now() })).toString('base64url');
      cookie.write(response, `${text}.${sign(text).toString('base64url')}`);
    },
    clear: (response) => cookie.clear(response),
  };
}
