import fc from 'fast-check';
import { forEachCount, withCounts } from './counts';

const entry = fc.tuple(
  fc.oneof(fc.nat(5), fc.nat(2 ** 31 - 1)),
  fc.record({ count: fc.nat(), sum: fc.integer() }),
);

test('a packed tally holds the sums of all that was added to it, however large', () => {
  fc.assert(
    fc.property(fc.array(fc.array(entry).map((entries) => new Map(entries))), (additions) => {
      const expected = {};
      for (const [id, { count, sum }] of additions.flatMap((addition) => [...addition])) {
        expected[id] = [count + (expected[id]?.[0] ?? 0), sum + (expected[id]?.[1] ?? 0)];
      }
      const unpacked = {};
      forEachCount(
        additions.reduce(withCounts, new Uint8Array()),
        (id, ...both) => (unpacked[id] = both),
      );
      expect(unpacked).toEqual(expected);
    }),
    { seed: 1 },
  );
});
