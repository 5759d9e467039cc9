// A tally is a list of terms' numbers, each with a count and a sum, packed as base-128 varints.

export interface Count {
  count: number;
  /** The points scored on a word or in rounds, a letter's hits, or an outcome's tiebreaks. */
  sum: number;
}

export function addCount<Key>(counts: Map<Key, Count>, key: Key, { count, sum }: Count): void {
  const known = counts.get(key);
  if (known) {
    known.count += count;
    known.sum += sum;
  } else {
    counts.set(key, { count, sum });
  }
}

export function forEachCount(
  packed: Uint8Array,
  visit: (id: number, count: number, sum: number) => void,
): void {
  let at = 0;
  function take(): number {
    let value = packed[at++] ?? 0;
    if (value < 128) return value;
    value -= 128;
    for (let scale = 128; ; scale *= 128) {
      const byte = packed[at++] ?? 0;
      value += (byte & 127) * scale;
      if (byte < 128) return value;
    }
  }
  for (let id = 0; at < packed.length;) {
    id += take();
    const count = take();
    const folded = take();
    visit(id, count, folded & 1 ? (folded + 1) / -2 : folded / 2);
  }
}

/** Three safe integers, at seven bits a byte. */
const maxCountBytes = 24;

/** A packed tally with more counts added to it. */
export function withCounts(packed: Uint8Array, more: ReadonlyMap<number, Count>): Uint8Array {
  const bytes = Buffer.allocUnsafe(packed.length + maxCountBytes * more.size);
  let length = 0;
  function put(value: number): void {
    for (; value >= 128; value = Math.floor(value / 128)) bytes[length++] = 128 + (value & 127);
    bytes[length++] = value;
  }
  let lastId = 0;
  function putCount(id: number, count: number, sum: number): void {
    put(id - lastId);
    put(count);
    put(sum < 0 ? -2 * sum - 1 : 2 * sum);
    lastId = id;
  }

  const waiting = [...more].sort(([a], [b]) => b - a);
  function putBelow(limit: number): void {
    for (let next = waiting.at(-1); next && next[0] < limit; next = waiting.at(-1)) {
      putCount(next[0], next[1].count, next[1].sum);
      waiting.pop();
    }
  }
  forEachCount(packed, (id, count, sum) => {
    putBelow(id);
    const extra = waiting.at(-1)?.[0] === id ? waiting.pop()?.[1] : undefined;
    putCount(id, count + (extra?.count ?? 0), sum + (extra?.sum ?? 0));
  });
  putBelow(Infinity);
  return bytes.subarray(0, length);
}
