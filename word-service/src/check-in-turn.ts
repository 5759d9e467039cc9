import { createFairLine, type FairLine } from '@reverse-hangman/shared/node/fair-line';
import type { Check } from './check';

/**
 * A bundled dictionary may judge one word at a time, and take long over some. So addresses take
 * turns, and an address's games have a turn apart from its public checks.
 */
export function checkInTurn(check: Check): Check {
  const lines = new Map<string, FairLine>();

  return (dictionary, query) => {
    const { id, origin } = dictionary.about;
    if (origin !== 'bundled') return check(dictionary, query);

    const line = lines.get(id) ?? createFairLine({ what: 'words', atOnce: 1, perCaller: Infinity });
    lines.set(id, line);
    const { purpose, address = '' } = query.asker;
    const find: typeof dictionary.find = (letters, typed) =>
      line.run(`${purpose} ${address}`, () => dictionary.find(letters, typed));
    return check({ ...dictionary, find }, query);
  };
}
