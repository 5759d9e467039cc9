import { seatingFor } from './seats';

const ada = { id: 'ada' };

test.each([
  ['reverse-hangman', 'computer', undefined, [null, 'hard']],
  ['reverse-hangman', 'computer', 1, ['hard', null]],
  ['reverse-hangman', 'local', 0, [null, null]],
  ['reverse-hangman', 'local', 1, 'seat: can be chosen only against the computer.'],
  ['hangman', 'computer', 1, 'seat: in hangman the computer has seat 1.'],
])('%s against %s, asking for seat %s: %j', (kind, opponent, seat, expected) => {
  const seating = seatingFor(ada, { kind, opponent, seat, level: 'hard' });
  expect(
    seating.ok ? seating.value.map(({ computer }) => computer) : seating.refusal.detail,
  ).toEqual(expected);
});
