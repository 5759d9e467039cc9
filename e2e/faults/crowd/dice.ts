/** Gives whole numbers below `sides`, the same ones for the same seed. */
export function dice(seed) {
  let state = (Math.imul(seed, 0x9e3779b1) >>> 1) % 2147483646;
  state++;
  const roll = (sides) => (state = (state * 48271) % 2147483647) % sides;
  return Object.assign(roll, { pick: (items) => items[roll(items.length)] });
}
