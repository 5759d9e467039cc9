import { framesOf, positionIn } from './frames';

const result = { winners: [1], reason: 'resignation' };
const finished = {
  seats: [{ players: [{ id: 'ann' }] }, { players: [{ id: 'bob' }] }],
  result,
  opening: { lives: 3, guessed: [] },
  moves: [
    { seat: 1, changes: { guessed: ['z'] } },
    { seat: 1, changes: { guessed: ['z', 'o'], lives: 2 } },
    { seat: 0, changes: {} },
  ],
};

test('each frame lays its changes over the one before, and only the last has the result', () => {
  const frames = framesOf(finished, 'bob');
  expect(frames.map(({ game, before }) => [before.lives, game.view, game.result])).toEqual([
    [3, { lives: 3, guessed: [] }, null],
    [3, { lives: 3, guessed: ['z'] }, null],
    [3, { lives: 2, guessed: ['z', 'o'] }, null],
    [2, { lives: 2, guessed: ['z', 'o'] }, result],
  ]);
  expect(frames[0].game.yourSeats).toEqual([1]);
});

test.each([
  [null, 0],
  ['7', 7],
  ['999', 20],
  ['-1', 0],
  ['2.5', 0],
  ['last', 0],
])('?move=%s of 20 moves is frame %i', (text, position) => {
  expect(positionIn(text, 20)).toBe(position);
});
