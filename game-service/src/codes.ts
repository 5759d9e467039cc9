// Makes codes, and keeps them from being found by trying.
import { codeCharacters, codeLengths, type CodeType } from '@reverse-hangman/shared/codes';
import { limits } from '@reverse-hangman/shared/limits';
import type { Kit } from '@reverse-hangman/shared/node/service';
import { createThrottle } from '@reverse-hangman/shared/node/throttle';
import { pick, type Random } from './games/random';

export const drawCode = (type: CodeType, random: Random): string =>
  Array.from({ length: codeLengths[type] }, () => pick(Array.from(codeCharacters), random)).join(
    '',
  );

/** The same for the same purpose, on every replica, and not to be foreseen. */
export function deriveCode(type: CodeType, derive: Kit['derive'], purpose: string): string {
  const bytes = derive(`${type} ${purpose}`);
  return Array.from({ length: codeLengths[type] }, (_character, index) =>
    codeCharacters.charAt(bytes.readUInt16BE(2 * index) % codeCharacters.length),
  ).join('');
}

/**
 * After too many wrong codes of any type, it throws `rate-limited` for that address. It does so for
 * right ones too, which would else stand out.
 */
type CountTry = (address: string, isRight: boolean) => Promise<void>;

export function codeThrottle(kit: Pick<Kit, 'counters' | 'rateLimited'>): CountTry {
  const wrong = createThrottle(kit.counters, 'wrong codes', limits.wrongCodesPerMinute, 60_000);
  return async (address, isRight) => {
    if (kit.rateLimited) await wrong.take(address, isRight ? 0 : 1);
  };
}
