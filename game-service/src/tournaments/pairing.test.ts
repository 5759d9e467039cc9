import { seededRandom } from '../games/random';
import { advance, isFree } from './arena';
import { pairUp, patienceMs, restMs } from './pairing';
import { arenaAfter, joined, paired, played } from './testing/story';

const anybody = () => true;
const couplesOf = (arena, now = restMs, mayMeet = anybody) =>
  pairUp(arena, [...arena.values()].filter(isFree), mayMeet, now).map(([a, b]) => a.key + b.key);
const unseated = (couples) => couples.map((keys) => [...keys].sort().join('')).sort();

test('winners meet winners, once they have seen their result', () => {
  const arena = arenaAfter(joined('abcd'), played('ab'), played('dc'));
  expect(couplesOf(arena, restMs - 1)).toEqual([]);
  expect(unseated(couplesOf(arena))).toEqual(['ad', 'bc']);
});

test('two who are alone play again, on the other sides', () => {
  expect(couplesOf(arenaAfter(joined('ab'), played('ab')))).toEqual(['ba']);
  expect(couplesOf(arenaAfter(joined('ab'), played('ab'), played('ba')))).toEqual(['ab']);
});

test('two who have just met are parted, though the others would suit each other', () => {
  const arena = arenaAfter(joined('abcd'), played('ab', undefined, 1));
  expect(unseated(couplesOf(arena, 2 * restMs))).toEqual(['ac', 'bd']);
});

test('a rest is cut short to spare others a rematch', () => {
  const arena = arenaAfter(joined('abcd'), played('ab'), played('cd', undefined, restMs));
  expect(unseated(couplesOf(arena))).toEqual(['ac', 'bd']);
});

test('the odd one out lets two others rest', () => {
  const arena = arenaAfter(joined('abc'), played('ab'));
  expect(couplesOf(arena, restMs - 1)).toEqual([]);
  expect(unseated(couplesOf(arena))).toEqual(['ac']);
});

test('a third game in a row waits a while for others to finish', () => {
  const arena = arenaAfter(joined('abcd'), paired('cd'), played('ab'), played('ba'));
  expect(couplesOf(arena, patienceMs - 1)).toEqual([]);
  expect(couplesOf(arena, patienceMs)).toEqual(['ab']);
});

test('two who may not meet play others, or wait', () => {
  const mayMeet = (one, other) => unseated([one.key + other.key])[0] !== 'cd';
  expect(couplesOf(arenaAfter(joined('cd')), patienceMs, mayMeet)).toEqual([]);
  const couples = unseated(couplesOf(arenaAfter(joined('abcd')), 0, mayMeet));
  expect(couples).toHaveLength(2);
  expect(couples).not.toContain('cd');
});

test.each([3, 5, 9])(
  'in a field of %i nobody sits out twice running, or meets again at once',
  (size) => {
    const random = seededRandom(size);
    let arena = arenaAfter(joined('abcdefghi'.slice(0, size)));
    let before = { couples: [], idle: null };
    for (let round = 1; round <= 60; round++) {
      const couples = couplesOf(arena, round * restMs);
      const idle = [...arena.keys()].filter((key) => !couples.join('').includes(key));
      expect(idle).toHaveLength(1);
      expect(idle).not.toEqual(before.idle);
      expect(unseated(couples).filter((keys) => before.couples.includes(keys))).toEqual([]);
      before = { couples: unseated(couples), idle };
      const outcomes = () => (random() < 0.5 ? ['win', 'loss'] : ['loss', 'win']);
      arena = advance(
        arena,
        couples.flatMap((keys) => played(keys, outcomes(), round * restMs)),
      ).arena;
    }
    for (const { games } of arena.values()) {
      const firsts = games.filter(({ seat }) => seat === 0).length;
      expect(Math.abs(2 * firsts - games.length)).toBeLessThanOrEqual(3);
    }
  },
);
