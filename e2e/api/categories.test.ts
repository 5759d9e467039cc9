import { readFileSync } from 'node:fs';
import { parseLexiconLine } from '@reverse-hangman/shared/contracts/lexicon';
import { alphabetOf } from '@reverse-hangman/shared/letters/alphabet';
import { fold } from '@reverse-hangman/shared/letters/fold';
import { guest, guesses } from '../testing/players';
import { serveHere } from '../testing/server';

const server = await serveHere();
const ada = await guest(server.url, 'Ada');

const alone = (dictionary, category) => ({
  kind: 'hangman',
  opponent: 'none',
  settings: { dictionary, category },
});

test.each([
  ['en', 'sayings'],
  ['en', 'countries'],
  ['de', 'animals'],
  ['he', 'countries'],
])('Hangman in %s deals one of its %s, and shows it as it is written', async (id, category) => {
  const alphabet = alphabetOf(id);
  const start = await ada.start(alone(id, category));
  let game = start;
  for (const guess of guesses(alphabet.letters))
    if (game.status === 'playing') game = await ada.play(game, guess);

  const entries = readFileSync(`dist/dictionaries/${id}/categories/${category}.tsv`, 'utf8')
    .split('\n')
    .map((line) => parseLexiconLine(line).letters);
  expect(entries).toContain(game.view.word);
  const { cells } = fold(game.view.word, alphabet);
  expect(start.view).toMatchObject({
    category,
    pattern: cells.map((cell) => (alphabet.letters.includes(cell) ? null : cell)),
  });
});

test('a category that the dictionary lacks is refused with those that it has', async () => {
  const { body } = await ada.post('/games', alone('fr', 'sayings')).expect(400);
  expect(body.detail).toMatch(/animals, food, countries/);
});
