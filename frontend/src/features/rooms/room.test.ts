import { isReady } from './room';

test.each([
  ['a player on each seat', [0, 1], [null, null], true],
  ['a player and the computer', [0], [null, 'easy'], true],
  ['an empty seat', [0, 0, null], [null, null], false],
  ['the computer against itself', [null], ['easy', 'hard'], false],
])('ready with %s', (_, seats, computers, ready) => {
  expect(isReady({ players: seats.map((seat) => ({ seat })), computers })).toBe(ready);
});
