// An account's recovery codes, as its column `recovery` holds them.
import { createHash } from 'node:crypto';
import type { WaysIn } from '@reverse-hangman/shared/contracts/ways-in';
import { limits } from '@reverse-hangman/shared/limits';
import type { Account } from '../database/database';

export type Standing = 'good' | 'used' | 'replaced' | 'voided';

interface Codes {
  madeAt: string;
  /** The newest first. */
  codes: { hash: string; standing: Standing }[];
}

/** The codes of a few earlier sets are kept, to tell their holder why they no longer work. */
const codesKept = 6 * limits.recoveryCodes;

/** A code has 79 random bits, so a quick hash keeps it safe. */
function hashOf({ id }: Account, typed: string): string {
  const plain = typed
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
  return createHash('sha256').update(`${id} ${plain}`).digest('base64url');
}

const codesOf = ({ recovery }: Account): Codes =>
  recovery === null ? { madeAt: '', codes: [] } : (JSON.parse(recovery) as Codes);

/** Ends the good codes, or only the one with that hash. */
function ending(account: Account, standing: Standing, hash?: string): Codes {
  const { madeAt, codes } = codesOf(account);
  const ends = (code: Codes['codes'][number]): boolean =>
    code.standing === 'good' && (hash === undefined || code.hash === hash);
  return { madeAt, codes: codes.map((code) => (ends(code) ? { ...code, standing } : code)) };
}

export function standingOf(account: Account, typed: string): Standing | undefined {
  const hash = hashOf(account, typed);
  return codesOf(account).codes.find((code) => code.hash === hash)?.standing;
}

export function codesLeft(account: Account): WaysIn['recoveryCodes'] {
  const { madeAt, codes } = codesOf(account);
  const left = codes.filter(({ standing }) => standing === 'good').length;
  return left > 0 ? { left, madeAt } : null;
}

export function withNewCodes(account: Account, codes: string[], now: number): string {
  const fresh = codes.map((code) => ({ hash: hashOf(account, code), standing: 'good' }));
  return JSON.stringify({
    madeAt: new Date(now).toISOString(),
    codes: [...fresh, ...ending(account, 'replaced').codes].slice(0, codesKept),
  });
}

export const withCodeUsed = (account: Account, typed: string): string =>
  JSON.stringify(ending(account, 'used', hashOf(account, typed)));

export const withCodesVoided = (account: Account): string | null =>
  account.recovery && JSON.stringify(ending(account, 'voided'));
