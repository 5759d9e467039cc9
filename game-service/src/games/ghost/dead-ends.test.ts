// The words are model-labelled.
import { readdirSync, readFileSync } from 'node:fs';
import { alphabetOf } from '@reverse-hangman/shared/letters/alphabet';
import { fold } from '@reverse-hangman/shared/letters/fold';
import { parseLexicon } from '../lexicon';
import { growTree } from './grow';
import { isWord, nodeOf } from './tree';

const inflections = {
  en: 'knives',
  de: 'Erdbeere trankst Töpfe',
  fr: 'buvons dormions nageaient',
  it: 'beviamo nuotavamo',
  pl: 'piliśmy myszom',
  tr: 'ağacın içiyoruz',
  he: "כשהלכנו לעכברים ג'ינס",
  ar: 'يطبخون للفئران',
};

const read = (language, file) => readFileSync(`dist/dictionaries/${language}/${file}`, 'utf8');

const categoryWordsOf = (language) =>
  readdirSync(`dist/dictionaries/${language}/categories`)
    .filter((file) => !file.includes('.meanings'))
    .flatMap((file) => [...parseLexicon(read(language, `categories/${file}`)).entries()])
    .flatMap(({ letters }) => letters.split(' '));

function isDeadEnd(tree, letters) {
  const nodes = letters.map((_letter, at) => nodeOf(tree, letters.slice(0, at + 1).join('')));
  return nodes.find((node) => node === null || isWord(tree, node)) === null;
}

test.each(Object.entries(inflections))(
  'in %s, no inflection and no word of a category is a dead end, but gibberish is',
  (language, words) => {
    const alphabet = alphabetOf(language);
    const lexicon = parseLexicon(read(language, 'lexicon.tsv'), read(language, 'forms.tsv'));
    const [entries, forms] = [[...lexicon.entries()], [...lexicon.forms()]];
    const gibberish = alphabet.letters[16].repeat(8);

    for (const vocabulary of ['everyday', 'full']) {
      const tree = growTree(entries, 4, vocabulary, forms);
      const deadEnds = [...words.split(' '), ...categoryWordsOf(language), gibberish].filter(
        (word) => {
          const letters = fold(word, alphabet)?.letters ?? [];
          return letters.length >= 4 && isDeadEnd(tree, letters);
        },
      );
      expect(deadEnds).toEqual([gibberish]);
    }
  },
);
