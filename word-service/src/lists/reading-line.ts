import { createFairLine } from '@reverse-hangman/shared/node/fair-line';
import { ProblemError } from '@reverse-hangman/shared/problems';
import type { Caller } from '../asker';

/** Runs the reading of a file of so many bytes in its turn. The host's own has no caller. */
export type ReadingLine = <Value>(
  caller: Caller | null,
  bytes: number,
  read: () => Promise<Value>,
) => Promise<Value>;

const megabyte = 1024 * 1024;

/** How much may wait or be read at once. A class may send its lists together. */
const backlog = { player: 16 * megabyte, address: 32 * megabyte, all: 128 * megabyte };
/** What even the smallest file counts as. */
const leastBytes = megabyte / 2;

export const busy = (): ProblemError =>
  new ProblemError(
    'service-unavailable',
    'The server is busy reading lists. Try again in a moment.',
  );

const overShare = (): ProblemError =>
  new ProblemError('rate-limited', 'Too many lists at once. Wait until the others are read.', {
    retryAfterSeconds: 5,
  });

/** One file at a time, with the addresses in turn. */
export function createReadingLine(): ReadingLine {
  const line = createFairLine({ what: 'lists', atOnce: 1, perCaller: Infinity });
  const waiting = new Set<Caller & { weight: number }>();

  function admit({ player, address }: Caller, weight: number): void {
    const weightOf = (isTheirs: (other: Caller) => boolean): number =>
      [...waiting].filter(isTheirs).reduce((total, other) => total + other.weight, weight);
    if (weightOf((other) => other.player === player) > backlog.player) throw overShare();
    if (weightOf((other) => other.address === address) > backlog.address) throw overShare();
    if (weightOf(() => true) > backlog.all) throw busy();
  }

  return async (caller, bytes, read) => {
    if (!caller) return line.run('host', read);
    // A stored list may be larger than any file, and must still get its turn.
    const weight = Math.min(Math.max(bytes, leastBytes), backlog.player);
    const place = { ...caller, weight };
    admit(caller, place.weight);
    waiting.add(place);
    try {
      return await line.run(caller.address ?? '', read);
    } finally {
      waiting.delete(place);
    }
  };
}
