import { alphabetOf, languages } from '@reverse-hangman/shared/letters/alphabet';
import { foldLetter } from '@reverse-hangman/shared/letters/fold';
import { capital, inSentence, withFinalForms } from './writing';

test.each([
  ['i', 'en', 'I'],
  ['i', 'tr', 'İ'],
  ['ı', 'tr', 'I'],
  ['ı', undefined, 'ı'],
  ['ß', 'de', 'ß'],
  ['ა', 'ka', 'ა'],
  ['ა', undefined, 'ა'],
  ['ї', 'uk', 'Ї'],
])('%s in %s is shown as %s', (letter, language, shown) => {
  expect(capital(letter, language)).toBe(shown);
});

test.each(languages)('in %s, typing what a key shows gives its letter', (language) => {
  const alphabet = alphabetOf(language);
  const typed = alphabet.letters.map((letter) => foldLetter(capital(letter, language), alphabet));
  expect(typed).toEqual(alphabet.letters);
});

test.each([
  ['he', '___מ', '___ם'],
  ['he', 'מ_מ_', 'מ_מ_'],
  ['he', '_נ __מ', '_ן __ם'],
  ['he', "צ'_צ'", "צ'_ץ'"],
  ['ar', '__ه', '__ه'],
])('in %s, %s is shown as %s', (language, pattern, shown) => {
  const cells = (text) => Array.from(text, (cell) => (cell === '_' ? null : cell));
  expect(withFinalForms(cells(pattern), alphabetOf(language))).toEqual(cells(shown));
});

test('a word that runs right to left is isolated from its sentence', () => {
  expect(['שלום', 'كتاب', 'clock'].map(inSentence)).toEqual([
    '\u2068שלום\u2069',
    '\u2068كتاب\u2069',
    'clock',
  ]);
});
