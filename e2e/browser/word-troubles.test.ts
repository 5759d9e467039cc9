import {
  answers,
  mockDictionary,
  wiktionaryAnswers,
} from '../../word-service/src/testing/mock-dictionary';
import { guesses, guest, word } from '../../frontend/src/testing/set-up';
import { scratchFolder, startServer } from '../testing/processes';
import { expectFailedRequests, screens, visitAs } from './testing/browser';
import { expectAccessible, expectNoScrolling } from './testing/checks';
import { link } from './testing/online';
import { button, guess, press, sees, seesHeading, submitWord } from './testing/player';

const outside = await mockDictionary();
const settings = {
  DATA_DIR: scratchFolder(),
  DICTIONARY_API_URL: outside.url,
  WIKTIONARY_API_URL: outside.url,
};
let server = await startServer(settings);
afterAll(() => outside.close());

test("a round's end links to where its meaning comes from", async () => {
  outside.answer = wiktionaryAnswers.page(['French', 'Noun', 'cheese']);
  const ann = await guest(server.url, 'Ann');
  const game = await ann.start({ settings: { dictionary: 'fr' } });
  await ann.play(game, word('fromage'), guesses('fro'));
  const page = await visitAs(ann, `/games/${game.id}`, screens.phone);
  await guess(page, 'm');

  await sees(page, 'cheese');
  expect(await link(page, 'From Wiktionary').getAttribute('href')).toMatch(/\/wiki\/fromage$/);
  await expectNoScrolling(page);
  await expectAccessible(page);
});

test('with both outside dictionaries down, a slip of the finger is told as one', async () => {
  expectFailedRequests(/status of 503/);
  outside.answer = answers.failure;
  const ann = await guest(server.url, 'Ann');
  const page = await visitAs(ann, `/games/${(await ann.start()).id}`, screens.phone);
  await submitWord(page, 'clokc');
  await sees(page, /not in our list.*Check its spelling/);
  await expectNoScrolling(page);
});

test('after a restart, a game whose list has gone says so and can be ended', async () => {
  expectFailedRequests(/status of 404/);
  const ann = await guest(server.url, 'Ann');
  const { body: list } = await ann.post('/dictionaries?language=en', 'chalk\nmoon');
  const start = (kind, more) =>
    ann.start({ kind, opponent: 'computer', settings: { dictionary: list.id, ...more } });
  const games = [
    [await start('ghost'), (page) => guess(page, 'c')],
    [await start('hangman', { guesser: 'computer' }), (page) => submitWord(page, 'moon')],
  ];
  await ann.send('delete', `/dictionaries/${list.id}`).expect(204);
  await server.kill();
  server = await startServer(settings);

  for (const [{ id }, move] of games) {
    const page = await visitAs({ ...ann, url: server.url }, `/games/${id}`, screens.phone);
    await move(page);
    await seesHeading(page, 'The word list is gone');
    await expectAccessible(page);
    await press(button(page, 'End this game'));
    await button(page, 'Play again').waitFor();
  }
});
