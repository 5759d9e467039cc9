import fc from 'fast-check';
import { isoTime } from './iso-time';

test('writes a time as toISOString does', () => {
  const times = fc.oneof(
    fc.integer({ min: 0, max: 4e12 }),
    fc.double({ min: 0, max: 2e5, noNaN: true }),
  );
  fc.assert(
    fc.property(times, (time) => isoTime(time) === new Date(time).toISOString()),
    { seed: 1, numRuns: 5000 },
  );
});
