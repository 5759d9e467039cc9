import { positionAfter } from './recap-position';

// "clock": two hits on the way to the goal, and then two more letters for double or nothing.
const round = {
  guesses: [...'zoabdefghijmnwxycvtpq'],
  pattern: ['c', null, 'o', 'c', null],
  lives: 1,
  maxLives: 3,
  remaining: 5,
  goal: 8,
  doubled: true,
};

test.each([
  [0, '_____', 3, 26, false],
  [2, '__o__', 2, 24, false],
  [19, 'c_oc_', 1, 7, false],
  [20, 'c_oc_', 1, 6, true],
])('after %d guesses it stood at %s', (count, cells, lives, remaining, doubled) => {
  const position = positionAfter(round, count);
  expect(position.pattern.map((cell) => cell ?? '_').join('')).toBe(cells);
  expect(position).toMatchObject({ lives, remaining, doubled });
});
