import type { GameRecord } from '@reverse-hangman/shared/contracts/history';

/** History may share this process, and holds up every move for as long as it works on a batch. */
export const batchLimits = { records: 50, bytes: 2 ** 18 };

/** Keeps the order. A record that is over the limit by itself, or must go alone, makes a batch. */
export function inBatches(
  records: GameRecord[],
  goesAlone: (record: GameRecord) => boolean,
): GameRecord[][] {
  const batches: GameRecord[][] = [];
  let batch: GameRecord[] = [];
  let room = 0;
  for (const record of records) {
    const bytes = goesAlone(record) ? Infinity : Buffer.byteLength(JSON.stringify(record));
    if (bytes > room || batch.length === batchLimits.records) {
      batches.push((batch = []));
      room = batchLimits.bytes;
    }
    batch.push(record);
    room -= bytes;
  }
  return batches;
}
