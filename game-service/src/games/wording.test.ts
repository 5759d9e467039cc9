import { alphabetOf } from '@reverse-hangman/shared/letters/alphabet';
import { fold } from '@reverse-hangman/shared/letters/fold';
import { leadsTo } from './wording';

const shown = (language, word, clue) =>
  leadsTo({ ...fold(word, alphabetOf(language)), clue }, { language, clues: true }).clue;

test.each([
  ['en', 'comet', 'A COMET has a tail; comets return.', 'A ___ has a tail; ___ return.'],
  ['en', 'cat', "Cats need no education, the cat's view", "___ need no education, the ___'s view"],
  ['en', 'bake', 'what you do when baking', 'what you do when ___'],
  ['en', 'city', 'one of many cities', 'one of many ___'],
  ['en', 'ox', 'An ox is no fox', 'An ___ is no fox'],
  ['en', 'ice cream', 'cold cream, icecream', 'cold ___, ___'],
  ['en', 'elephant', 'el·e·phant, ele\u00adphant: big', '___·___·___, ___: big'],
  ['de', 'haus', 'house (Häuser, Rathaus)', 'house (___, ___)'],
  ['de', 'straße', 'STRASSE: street', '___: street'],
  ['fr', 'élève', "l'eleve, e\u0301le\u0300ve: pupil", "l'___, ___: pupil"],
  ['tr', 'ışık', 'IŞIK: light', '___: light'],
  ['he', 'שלום', 'שָׁלוֹם: peace', '___: peace'],
  ['de', 'hund', 'dog, собака, 犬', 'dog, собака, 犬'],
  ['de', 'hund', '🐕', '🐕'],
  ['de', 'hand', '"hand"', undefined],
])('%s: a guesser of %s who is given %j sees %j', (language, word, clue, expected) => {
  expect(shown(language, word, clue)).toBe(expected);
});
