// Orders each alphabet by how many of the words that the computer deals have a letter, fewest first.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './root.js';

/** @param {string} path */
const read = (path) => readFileSync(join(root, path), 'utf8');

/**
 * @param {string} language
 * @param {string} letters
 * @returns {string}
 */
function rarestFirst(language, letters) {
  const words = read(`dist/dictionaries/${language}/lexicon.tsv`)
    .split('\n')
    .filter((line) => line.endsWith('\t1'))
    .map((line) => new Set(line.split('\t')[0]))
    .filter(({ size }) => size >= 4 && size <= 8);
  /** @param {string} letter */
  const wordsWith = (letter) => words.filter((word) => word.has(letter)).length;
  return Array.from(letters)
    .sort((one, other) => wordsWith(one) - wordsWith(other))
    .join('');
}

/** @type {Record<string, { letters: string }>} */
const alphabets = JSON.parse(read('shared/src/letters/alphabets.json'));
const orders = Object.entries(alphabets).map(([language, { letters }]) => [
  language,
  rarestFirst(language, letters),
]);
writeFileSync(
  join(root, 'shared/src/games/reverse-hangman/rarest-letters.json'),
  `${JSON.stringify(Object.fromEntries(orders), null, 2)}\n`,
);
