import { isCorrect, movesToShow } from './puzzle';

const values = { a: 2, b: 2, c: 1.5, d: 1, e: 0.5 };
const guess = (letter) => ({ type: 'guess', letter });

test.each([
  ['a', true, 'acd'],
  ['b', true, 'bcd'],
  ['c', false, 'acd'],
  ['e', false, 'ace'],
  ['z', false, 'acz'],
])('with A and B right, the answer %s is %s, and the table shows %s', (letter, correct, shown) => {
  const solution = {
    move: guess(letter),
    best: [guess('a'), guess('b')],
    words: [],
    why: {
      moves: Object.entries(values).map(([one, value]) => ({ ...guess(one), value, words: [] })),
    },
  };
  expect(isCorrect(solution)).toBe(correct);
  expect(movesToShow(solution).map((move) => move.letter)).toEqual([...shown]);
});
