import { codeIn } from './codes';

test.each([
  'cdf 347',
  'https://example.org/t/CDF347/screen',
  'https://example.org/games/rooms/CDF347',
  'Play with me! https://example.org/rooms/CDF347/?from=chat',
  'https://example.org/games/0a1b?room=CDF347',
])('the code in "%s" is CDF347', (typed) => {
  expect(codeIn(typed)).toBe('CDF347');
});
