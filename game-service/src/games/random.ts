/** A number from 0 up to, but never, 1. */
export type Random = () => number;

/** Asking for many costs hardly more than asking for one, and a word's salt takes 32 draws. */
const entropy = new Uint32Array(512);
let used = entropy.length;

export const secureRandom: Random = () => {
  if (used === entropy.length) {
    crypto.getRandomValues(entropy);
    used = 0;
  }
  const high = entropy[used++] ?? 0;
  const low = entropy[used++] ?? 0;
  return (high * 2 ** 21 + (low >>> 11)) / 2 ** 53;
};

export function pick<Item>(items: readonly Item[], random: Random): Item {
  const item = items[Math.floor(random() * items.length)];
  if (item === undefined) throw new Error('There is nothing to pick from.');
  return item;
}

export const shuffled = <Item>(items: readonly Item[], random: Random): Item[] =>
  items
    .map((item) => ({ item, lot: random() }))
    .sort((a, b) => a.lot - b.lot)
    .map(({ item }) => item);

export const randomHex = (bytes: number, random: Random): string =>
  Array.from({ length: 2 * bytes }, () => Math.floor(random() * 16).toString(16)).join('');

/** Mulberry32: repeatable, and so no harder to foresee than its seed. */
export function seededRandom(seed: number): Random {
  let state = seed;
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}
