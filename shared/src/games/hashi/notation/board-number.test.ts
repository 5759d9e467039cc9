import { codeLengths } from '../../../codes';
import { difficulties } from '../terms';
import { boardsPerShape, makeBoardNumber, parseBoardNumber, spacedNumber } from './board-number';
import { parseGivenBoard } from './given-board';

const sides = Array.from({ length: 26 }, (_, more) => 5 + more);
const shapes = sides.flatMap((width) =>
  sides.flatMap((height) => difficulties.map((difficulty) => ({ width, height, difficulty }))),
);
const boards = shapes.flatMap((shape) =>
  [0, 90_909, boardsPerShape - 1].map((seed) => ({ shape, seed })),
);

test('every shape and seed comes back from its number, which is as long as no code', () => {
  const numbers = boards.map(makeBoardNumber);
  expect(numbers.map((number) => parseGivenBoard(spacedNumber(number)))).toEqual(
    boards.map((board, index) => ({ ok: true, value: { ...board, number: numbers[index] } })),
  );
  const lengths = new Set(numbers.map(({ length }) => length));
  expect(lengths).toEqual(new Set([9, 11]));
  for (const length of Object.values(codeLengths)) expect(lengths).not.toContain(length);
});

function slipsOf(number) {
  const digits = [...number];
  return digits
    .flatMap((digit, place) => [
      digits.toSpliced(place, 1),
      digits.with(place, digits[place - 1] ?? digit).with(Math.max(place - 1, 0), digit),
      ...[...'0123456789'].flatMap((other) => [
        digits.with(place, other),
        digits.toSpliced(place, 0, other),
      ]),
    ])
    .map((slip) => slip.join(''))
    .filter((slip) => slip !== number);
}

test('a digit that is wrong, missing, extra or swapped with the next names no board', () => {
  const numbers = boards.filter((_, index) => index % 7 === 0).map(makeBoardNumber);
  expect(numbers.flatMap(slipsOf).filter(parseBoardNumber)).toEqual([]);
});

const board = { shape: { width: 10, height: 10, difficulty: 'normal' }, seed: 123_456 };
const number = makeBoardNumber(board);

test.each([
  ` ${spacedNumber(number)}\n`,
  spacedNumber(number).replaceAll(' ', '-'),
  spacedNumber(number).replaceAll(' ', '\u00a0– '),
  [...number].join(' '),
  `https://words.example/play/hashi/board/${number}`,
])('%j is read', (text) => {
  expect(parseGivenBoard(text)).toEqual({ ok: true, value: { ...board, number } });
});

test.each([number.slice(1), `${number}0`, '999 999 999', '12345678901'])(
  '%s is mistyped',
  (text) => {
    expect(parseGivenBoard(text)).toMatchObject({ refusal: { reason: 'bad-number' } });
  },
);

test.each(['102020201', '2-4-3-2-1', '303\n000\n303', '303/000/303'])(
  '%j is still a grid',
  (text) => {
    expect(parseGivenBoard(text)).toMatchObject({ value: { board: expect.anything() } });
  },
);
