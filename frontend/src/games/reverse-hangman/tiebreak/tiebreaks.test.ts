import { tiebreakWinner } from './tiebreaks';

test.each([
  ['sweep', 0],
  ['hanged', 1],
  [null, null],
])('when the round of guesser 0 ends in %s, the tiebreak went to %s', (outcome, winner) => {
  expect(tiebreakWinner({ outcome, guesser: 0 })).toBe(winner);
});
