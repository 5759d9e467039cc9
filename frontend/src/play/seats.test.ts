import { goesOnWithoutOne, resultCue } from './seats';

test.each([
  ['the winner', 2, [0], [0], 'win'],
  ['the loser', 2, [0], [1], 'lose'],
  ['both on one device', 2, [0, 1], [1], 'win'],
  ['a spectator', 3, [], [2], 'win'],
  ['a player in a draw', 2, [0], [], 'move'],
  ['who gives up alone', 1, [0], [], 'lose'],
])('what %s hears', (_, seats, yourSeats, winners, cue) => {
  expect(resultCue({ seats: Array(seats).fill({}), yourSeats }, { winners })).toBe(cue);
});

test.each([
  [['playing', 'playing'], false],
  [['playing', 'playing', 'playing'], true],
  [['resigned', 'playing', 'playing'], false],
  [['solved', 'playing', 'playing'], true],
  [['solved', 'resigned', 'playing'], false],
])('a race of %j goes on after a resignation: %s', (statuses, goesOn) => {
  const racers = statuses.map((status) => ({ status }));
  expect(goesOnWithoutOne({ seats: statuses, view: { racers } })).toBe(goesOn);
});
