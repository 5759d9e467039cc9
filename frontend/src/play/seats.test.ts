import { goesOnWithoutOne } from './seats';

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
