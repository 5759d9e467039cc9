import { layoutOf } from '@reverse-hangman/shared/games/hashi/layout';
import { parseBoard } from '@reverse-hangman/shared/games/hashi/notation/parse-board';
import { orThrow } from '@reverse-hangman/shared/result';
import { seededRandom } from '../../random';
import { levelByTheBook } from '../testing/by-the-book';
import { untunedBoard } from '../testing/untuned-board';
import { grade } from './grade';

test.each([
  ['two islands', '2.2', 'easy'],
  ['islands that touch', '13\n.2', 'easy'],
  ['3s in corners, which have to share', '..3.1\n.....\n3.4.2\n.....\n3...2', 'normal'],
  ['a ring of 2s, where a double bridge closes off', '2.2\n...\n2.2', 'hard'],
  ['two solutions', '3.3\n...\n3.3', null],
  ['a starved island', '1.3', null],
  ['numbers met in two groups', '1.1..\n...11', null],
  ['bridges that have to cross', '.1.\n1.1\n.1.', null],
])('%s', (_name, grid, level) => {
  const board = orThrow(parseBoard(grid));
  expect(grade(layoutOf(board))?.difficulty ?? null).toBe(level);
  expect(levelByTheBook(board)).toBe(level);
});

test('boards that were not made for a level get the level of the rule book', () => {
  const random = seededRandom(1);
  const levels = Array.from({ length: 120 }, () => {
    const { board, solution } = untunedBoard(9, 17, random);
    const difficulty = levelByTheBook(board);
    expect(grade(layoutOf(board))).toEqual(difficulty && { difficulty, solution });
    return difficulty;
  });
  expect(new Set(levels)).toEqual(new Set(['easy', 'normal', 'hard', null]));
});
