import { obstacleTo } from './obstacles';

const obstaclesTo = (dictionary, kind) =>
  [false, true].map((withComputer) => obstacleTo(dictionary, { kind, withComputer }));

test.each([
  ['reverse-hangman', 1, false, undefined, undefined],
  ['reverse-hangman', 0, false, 'none-suits', 'none-suits'],
  ['reverse-hangman', 0, true, undefined, 'no-computer'],
  ['hangman', 0, true, undefined, 'no-computer'],
  ['hangman', 0, false, undefined, 'none-suits'],
  ['ghost', 0, true, 'none-suits', 'none-suits'],
  ['ghost', 0, false, 'none-suits', 'none-suits'],
])(
  '%s with %i suitable words, outside %s: people %s, computer %s',
  (kind, suitable, outside, ...expected) => {
    expect(obstaclesTo({ outside, suits: { [kind]: suitable } }, kind)).toEqual(expected);
  },
);

test('a deleted list stops everybody', () => {
  expect(obstaclesTo(null, 'reverse-hangman')).toEqual(['gone', 'gone']);
});
