import { readFileSync } from 'node:fs';
import { alphabetOf } from '@reverse-hangman/shared/letters/alphabet';
import { parseLexicon } from '../../../lexicon';
import { seededRandom } from '../../../random';
import { table } from '../../testing/table';
import { greedyGuesser } from '../greedy';
import { rehearse } from '../rehearsal';
import { hardestOf } from '../wordmaster';
import { expertGuesser } from './guesser';

const alphabet = alphabetOf('en');
const knowing = (words) => parseLexicon(words.map((word) => `${word}\t0\t1`).join('\n'));
const mean = (words, guesser) =>
  words.reduce((sum, word) => sum + rehearse(word, alphabet, guesser), 0) / words.length;

/** Common words like "bake", of four different letters: few, and much alike. */
const short = readFileSync('dist/dictionaries/en/lexicon.tsv', 'utf8')
  .match(/^[a-z]a[a-z]e(?=\t[012])/gm)
  .filter((word) => new Set(word).size === 4);
const lexicon = knowing(short);

test('it outscores always taking the safest letter', () => {
  expect(mean(short, expertGuesser(lexicon, seededRandom(1)))).toBeGreaterThan(
    mean(short, greedyGuesser(lexicon)),
  );
});

test('it hits a letter on purpose, where its place tells all the words apart', () => {
  // Each has an "a", in a place of its own. Every other letter is safer, but leaves three alike.
  const words = knowing(['zacde', 'zbade', 'zbcae', 'zbcda']);
  const match = table().choose('zacde').guess('zfghijklmnopqrstu').goOn().guess('vwxy');
  const position = { ...match.view(1), alphabet };
  expect(expertGuesser(words, seededRandom(1)).chooseLetter(position)).toBe('a');
  expect(greedyGuesser(words).chooseLetter(position)).not.toBe('a');
});

test.each(['game', 'question'])('%s is guessed in a different way each time', (word) => {
  const guesser = expertGuesser(knowing([...short, 'question', 'relation']), seededRandom(1));
  const games = Array.from({ length: 5 }, () => {
    let guesses = '';
    rehearse(word, alphabet, {
      ...guesser,
      chooseLetter: (at) => (guesses += guesser.chooseLetter(at)).at(-1),
    });
    return guesses;
  });
  expect(new Set(games).size).toBe(5);
});

test('it banks when the last life would hang on a guess among four, and goes on among one', () => {
  const position = { ...table().choose('bake').guess('aedfghijnopqrsuvwxy').view(1), alphabet };
  const goesOn = (words) => expertGuesser(knowing(words), seededRandom(1)).shouldContinue(position);
  expect([goesOn(['bake', 'cake', 'lake', 'make']), goesOn(['bake'])]).toEqual([false, true]);
});

test('as wordmaster it takes a word that has look-alikes over one that has none', () => {
  const crowd = [...'bcfhlmprstw'].map((first) => `${first}ide`);
  const words = [...crowd, 'quiz', 'jump', 'oxen', 'relation'];
  const random = seededRandom(1);
  const chosen = Array.from({ length: 6 }, () =>
    hardestOf(words, alphabet, knowing(words), random),
  );
  expect(crowd).toEqual(expect.arrayContaining(chosen));
  expect(new Set(chosen).size).toBeGreaterThan(1);
});
