// A server that was off for a summer cannot be told from one whose clock is wrong. So a jump of the
// clock ages nothing, until so much time has passed since that the jump no longer matters.
import * as z from 'zod';
import { dayMs } from '../games/daily';
import { noteInFolder, noteInRedis, type Home } from './notes';

const recordSchema = z.object({
  seenAt: z.number(),
  /** The latest first: how far the clock jumped, and how much longer that is doubted. */
  jumps: z.array(z.object({ ms: z.number(), leftMs: z.number(), isFirst: z.boolean().optional() })),
});
type ClockRecord = z.infer<typeof recordSchema>;

/** A night without a server is believed. */
const longestStepMs = dayMs;
const writeAfterMs = 60_000;

function parseRecord(text: string | null): ClockRecord | undefined {
  try {
    return recordSchema.parse(JSON.parse(text ?? ''));
  } catch {
    return undefined;
  }
}

function advanced({ seenAt, jumps }: ClockRecord, now: number, forMs: number): ClockRecord {
  const step = now - seenAt;
  if (step > longestStepMs) {
    // A stop ages the jumps that it goes on from. The short doubt of a first start is for a server
    // that runs: a stop has to be as long as for any jump.
    const earlier = jumps
      .map(({ ms, leftMs, isFirst }) => ({ ms, leftMs: (isFirst ? forMs : leftMs) - step }))
      .filter(({ leftMs }) => leftMs > 0);
    return { seenAt: now, jumps: [{ ms: step, leftMs: forMs }, ...earlier] };
  }

  // A clock that is set back undoes the jumps that it made.
  let back = Math.max(-step, 0);
  const aged = jumps.map(({ ms, leftMs, isFirst }) => {
    const undone = Math.min(ms, back);
    back -= undone;
    return { ms: ms - undone, leftMs: leftMs - Math.max(step, 0), isFirst };
  });
  return { seenAt: now, jumps: aged.filter(({ ms, leftMs }) => ms > 0 && leftMs > 0) };
}

/**
 * Gives the function that tells a time which is safe to delete by, for things that are kept for
 * `forMs` at most. It is to be called at least once a day. With no record of the clock, all of it
 * is doubted for `firstMs`.
 */
export function doubtClock(
  { redis, dataDir }: Home,
  name: string,
  forMs: number,
  { now = Date.now, firstMs = dayMs } = {},
): () => Promise<number> {
  const note = redis ? noteInRedis(redis, `${name}-clock`) : noteInFolder(dataDir, `${name}-clock`);
  let unwritten: ClockRecord | undefined;

  return async () => {
    const known = unwritten ?? parseRecord(await note.read());
    const time = now();
    const before = known ?? { seenAt: time, jumps: [{ ms: time, leftMs: firstMs, isFirst: true }] };
    const record = advanced(before, time, forMs);
    if (!known || Math.abs(time - known.seenAt) > writeAfterMs) {
      // Deleting is what makes room on a full disk, so it goes on without the note.
      unwritten = await note.write(JSON.stringify(record)).then(
        () => undefined,
        () => record,
      );
    }
    return record.jumps.reduce((safe, { ms }) => Math.max(safe - ms, 0), time);
  };
}
