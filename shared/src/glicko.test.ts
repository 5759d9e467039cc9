import fc from 'fast-check';
import { isProvisional, newcomer, rate } from './glicko';

test("Glickman's example", () => {
  const after = rate({ rating: 1500, deviation: 200, volatility: 0.06 }, [
    { opponent: { rating: 1400, deviation: 30 }, score: 1 },
    { opponent: { rating: 1550, deviation: 100 }, score: 0 },
    { opponent: { rating: 1700, deviation: 300 }, score: 0 },
  ]);
  // The paper rounds each step, and so prints 1464.06. Unrounded, it is 1464.0507.
  expect(Math.abs(after.rating - 1464.06)).toBeLessThan(0.01);
  expect(after.deviation).toBeCloseTo(151.52, 2);
  expect(after.volatility).toBeCloseTo(0.059996, 6);
});

test('a rating is provisional while its deviation is over 110', () => {
  expect([350, 110.01, 110].map((deviation) => isProvisional({ deviation }))).toEqual([
    true,
    true,
    false,
  ]);
});

test('a win never lowers a rating, a loss never raises it, and a draw lies between', () => {
  const player = fc.record({
    rating: fc.integer({ min: 0, max: 3500 }),
    deviation: fc.integer({ min: 30, max: 350 }),
  });
  fc.assert(
    fc.property(player, player, (me, opponent) => {
      const [loss, draw, win] = [0, 0.5, 1].map(
        (score) => rate({ ...newcomer, ...me }, [{ opponent, score }]).rating,
      );
      expect([loss <= me.rating, win >= me.rating, loss < draw && draw < win]).toEqual([
        true,
        true,
        true,
      ]);
    }),
    { seed: 1, numRuns: 500 },
  );
});
