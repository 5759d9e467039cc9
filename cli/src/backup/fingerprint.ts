import { createHash } from 'node:crypto';

/** Added up over a collection, it tells whether two hold the same, in whatever order. */
export const fingerprintOf = (value: object): bigint =>
  BigInt(`0x${createHash('sha256').update(JSON.stringify(value)).digest('hex')}`);

export async function fingerprintOfAll(values: AsyncIterable<object>): Promise<bigint> {
  let sum = 0n;
  for await (const value of values) sum += fingerprintOf(value);
  return sum;
}
