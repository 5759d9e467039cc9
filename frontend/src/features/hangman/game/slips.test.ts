import { alphabetOf } from '@reverse-hangman/shared/letters/alphabet';
import { slipIn } from './slips';

test.each([
  ['en', 'a', undefined],
  ['en', 'eb', undefined],
  ['en', 'E', 'used'],
  ['en', 'é', 'used'],
  ['en', '7', undefined],
  ['en', '-', 'no-letter'],
  ['en', ' ', undefined],
  ['en', '´', undefined],
  ['en', 'ж', undefined],
])('in %s with E used, typing %j is the slip %s', (language, typed, kind) => {
  expect(slipIn(typed, alphabetOf(language), ['e'])?.kind).toBe(kind);
});
