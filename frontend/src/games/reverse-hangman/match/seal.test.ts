import { commitmentTo } from '@reverse-hangman/shared/games/commitment';
import { checkSeal } from './seal';

const roundOf = (word: string) => ({ word, salt: 'salt', commitment: commitmentTo(word, 'salt') });
const clock = roundOf('clock');

test.each([
  ['the word that the page saw sealed', clock, clock.commitment, 'kept'],
  ['another word, with a commitment to match', roundOf('crock'), clock.commitment, 'broken'],
  ['a round that the page did not see', clock, undefined, 'recorded'],
  ['a record that contradicts itself', { ...clock, word: 'crock' }, undefined, 'broken'],
])('%s', (_, round, witnessed, seal) => {
  expect(checkSeal(round, witnessed)).toBe(seal);
});
