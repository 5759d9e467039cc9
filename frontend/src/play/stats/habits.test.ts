import { commonestFirst, daring, nemesis, opener, payoff, pointsScored } from './habits';

const rounds = Object.entries({
  hanged: 4,
  sweep: 3,
  'noble-sweep': 1,
  'failed-clean-sweep': 2,
  'royal-sweep': 1,
}).map(([outcome, count]) => ({ outcome, count }));

test('points, dares and their pay-off are read from how rounds ended', () => {
  expect(pointsScored(rounds)).toEqual({ part: 16, count: 11 });
  expect(daring(rounds)).toEqual({ part: 3, count: 7 });
  expect(payoff(rounds)).toEqual({ part: 1, count: 3 });
});

test('a tiebreak is no chance to dare', () => {
  const tied = { outcome: 'sweep', count: 3, tiebreaks: 2 };
  expect(daring([tied, { outcome: 'clean-sweep', count: 1 }])).toEqual({ part: 1, count: 2 });
});

test('the costliest letter is the one with the most hits, not the most tried', () => {
  const letters = [
    { letter: 'q', count: 9, hits: 0 },
    { letter: 'u', count: 6, hits: 2 },
    { letter: 'e', count: 3, hits: 2 },
  ];
  expect(nemesis(letters)).toEqual({ letter: 'e', part: 2, count: 3 });
  expect(opener(letters)).toEqual({ letter: 'q', part: 9, count: 18 });
});

test('a habit that has had no occasion is left out', () => {
  const hanged = [{ outcome: 'hanged', count: 2 }];
  const unhurt = [{ letter: 'q', count: 1, hits: 0 }];
  for (const habit of [
    pointsScored([]),
    daring(hanged),
    payoff(hanged),
    opener([]),
    nemesis(unhurt),
  ])
    expect(habit).toBeUndefined();
});

test('the most played dictionary comes first, and of two alike the one played last', () => {
  expect(commonestFirst(['tr', 'en', 'de', 'de'])).toEqual(['de', 'tr', 'en']);
});
