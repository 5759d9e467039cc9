import { alphabetOf } from '@reverse-hangman/shared/letters/alphabet';
import { findWords } from './find-words';

const german = alphabetOf('de');
const words = ['Ei', 'Äpfel', 'Birne', 'Nuss', 'Eis-Tee', 'Eiche'];

test.each([
  [{ text: '' }, words],
  [{ text: ' A\u0308' }, ['Äpfel']],
  [{ text: 'ei', most: 2 }, ['Ei', 'Eis-Tee']],
  [{ text: '', suiting: 'reverse-hangman' }, ['Äpfel', 'Birne', 'Eis-Tee', 'Eiche']],
])('%j finds %j', (search, found) => {
  expect(findWords(words, german, { most: 10, ...search })).toEqual(found);
});

test('a long list is sampled throughout, and its one word that suits is found', () => {
  const long = [...Array(3000).fill('aa'), ...Array(3000).fill('zz')].with(4321, 'Birne');
  expect(findWords(long, german, { text: '', most: 60 })).toContain('zz');
  expect(findWords(long, german, { text: '', most: 4, suiting: 'reverse-hangman' })).toEqual([
    'Birne',
  ]);
});
