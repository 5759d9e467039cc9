import { createHash } from 'node:crypto';
import type { Counters } from '@reverse-hangman/shared/node/counters';
import {
  hashPassword,
  matchesPassword,
  passwordCost,
} from '@reverse-hangman/shared/node/passwords';
import { createThrottle } from '@reverse-hangman/shared/node/throttle';
import type { Account } from '../database/database';
import { nameKey } from './names';

/** Where a password comes from. Each kind of source has an allowance that the others cannot use up. */
export interface Source {
  kind: 'address' | 'browser' | 'session';
  id: string;
}

type Guessed = Pick<Account, 'id' | 'passwordHash'>;

/** Stands for a name that has no account, so that neither time nor a limit tells which names exist. */
export const nobodyCalled = (name: string): Guessed => ({
  id: createHash('sha256').update(nameKey(name)).digest('base64url'),
  passwordHash: '',
});

/** Whether it is the account's password, or `rate-limited`. No password is checked any other way. */
export type TryPassword = (account: Guessed, password: string, from: Source) => Promise<boolean>;

const throttleMs = 15 * 60_000;

export function limitGuessing(counters: Counters, cost = passwordCost): TryPassword {
  // One source cannot use up what its kind has, and many cannot guess for ever.
  const triesOfOne = createThrottle(counters, 'wrong passwords', 10, throttleMs);
  const triesOfKind = createThrottle(counters, 'wrong passwords', 100, throttleMs);

  return async (account, password, { kind, id }) => {
    const ofKind = `${account.id} ${kind}`;
    await triesOfOne.take(`${ofKind} ${id}`);
    // Each mark has cost the present password, and those left at school must not lock out the rest.
    if (kind !== 'browser') await triesOfKind.take(ofKind);
    const caller = kind === 'address' ? id : account.id;
    if (account.passwordHash === '') {
      // This takes as long as a wrong password does.
      await hashPassword(password, caller, cost);
      return false;
    }
    if (!(await matchesPassword(password, account.passwordHash, caller))) return false;
    await triesOfOne.forget(`${ofKind} ${id}`);
    await triesOfKind.forget(ofKind);
    return true;
  };
}
