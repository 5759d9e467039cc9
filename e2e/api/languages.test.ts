import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { alphabetOf } from '@reverse-hangman/shared/letters/alphabet';
import { fold } from '@reverse-hangman/shared/letters/fold';
import { eventually } from '@reverse-hangman/shared/node/testing/kit';
import { mockDictionary, wiktionaryAnswers } from '../../word-service/src/testing/mock-dictionary';
import { guest, guesses, plainMove, visitor, word } from '../testing/players';
import { scratchFolder } from '../testing/processes';
import { serveHere } from '../testing/server';

const wiktionary = await mockDictionary();
const DATA_DIR = scratchFolder();
const server = await serveHere({
  DATA_DIR,
  DICTIONARY_API_URL: wiktionary.url,
  WIKTIONARY_API_URL: wiktionary.url,
  WIKTIONARY_CONTACT: 'host@example.org',
});
afterAll(() => wiktionary.close());
beforeEach(() => (wiktionary.answer = wiktionaryAnswers.missing));

const ada = await guest(server.url, 'Ada');
const against = (dictionary, level = 'hard', rounds = 2) => ({
  kind: 'reverse-hangman',
  opponent: 'computer',
  level,
  settings: { dictionary, rounds },
});

/** Sets the word whenever asked, and guesses through the alphabet. */
async function playOut(player, start, secret) {
  const { letters } = alphabetOf(start.view.language);
  let game = start;
  while (game.status === 'playing') {
    const { phase, guessed } = game.view;
    const [guess] = guesses(letters.find((letter) => !guessed.includes(letter)));
    game = await player.play(
      game,
      { choosing: word(secret), guessing: guess }[phase] ?? plainMove(game),
    );
  }
  return game;
}

test.each([
  ['de', 'STRASSE', 'Straße', 'expert'],
  ['nl', 'ĳsbeer', 'ijsbeer', 'hard'],
  ['fr', 'coeur', 'cœur', 'medium'],
  ['es', 'cancion', 'canción', 'easy'],
  ['pt', 'coracao', 'coração', 'hard'],
  ['it', 'CITTA', 'città', 'medium'],
  ['sv', 'Kärlek', 'kärlek', 'easy'],
  ['da', 'æbler', 'æbler', 'hard'],
  ['nb', 'blåbær', 'blåbær', 'medium'],
  ['pl', 'ŻÓŁW', 'żółw', 'easy'],
  ['cs', 'Příliš', 'příliš', 'expert'],
  ['hr', 'ǉubav', 'ljubav', 'hard'],
  ['sr', 'ЉУБАВ', 'љубав', 'medium'],
  ['uk', 'пам’ять', "пам'ять", 'easy'],
  ['tr', 'İnsan', 'insan', 'hard'],
  ['mt', 'Ħobż', 'ħobż', 'hard'],
  ['ka', 'ᲬᲘᲒᲜᲘ', 'წიგნი', 'medium'],
  ['he', 'שָׁלוֹם', 'שלום', 'expert'],
  ['ar', 'مدرسه', 'مدرسة', 'hard'],
  ['en-medical', 'Femur', 'femur', 'medium'],
])(
  'a match in %s, in which "%s" is "%s", is played against the %s computer',
  async (id, typed, shown, level) => {
    const game = await playOut(ada, await ada.start(against(id, level)), typed);
    const alphabet = alphabetOf(game.view.language);

    expect(game.view.rounds.map(({ outcome }) => outcome)).toEqual([
      expect.any(String),
      expect.any(String),
    ]);
    const [mine, computers] = [1, 0].map((seat) =>
      game.view.rounds.find(({ guesser }) => guesser === seat),
    );
    expect(mine.word).toBe(shown);
    expect(alphabet.letters).toEqual(expect.arrayContaining(mine.guesses));
    expect(fold(computers.word, alphabet).cells).toHaveLength(computers.pattern.length);

    const counted = () => visitor(server.url).get(`/stats/words?dictionary=${id}`);
    await eventually(async () =>
      expect((await counted()).body.items).toMatchObject([{ word: shown }]),
    );
  },
);

test('a Hebrew guess of either form of a letter reveals it', async () => {
  const game = await ada.start({ settings: { dictionary: 'he' } });
  const { view } = await ada.play(game, word('שלום'), guesses('מ'));
  expect(view.pattern).toEqual([null, null, null, 'מ']);
  expect((await ada.attempt(game, guesses('ם')[0])).body.code).toBe('already-guessed');
  expect((await ada.attempt(game, guesses('m')[0])).body.code).toBe('not-a-letter');
});

test('Maltese takes further words from Wiktionary, and the host’s list in place of its own', async () => {
  wiktionary.answer = wiktionaryAnswers.page(['Maltese', 'Noun', 'pharmacy']);
  const local = await playOut(
    ada,
    await ada.start({ settings: { dictionary: 'mt', rounds: 2 } }),
    'Spiżerija',
  );
  expect(local.view.rounds[0]).toMatchObject({ word: 'spiżerija', definition: 'pharmacy' });

  mkdirSync(join(DATA_DIR, 'dictionaries'), { recursive: true });
  writeFileSync(join(DATA_DIR, 'dictionaries/mt.txt'), 'ktieb\nbaħar\n');
  await eventually(async () =>
    expect((await ada.get('/dictionaries/mt')).body).toMatchObject({
      origin: 'host',
      wordCount: 2,
    }),
  );
  const game = await playOut(ada, await ada.start(against('mt')), 'ħobż');
  expect(game.view.rounds.map(({ word }) => word).join()).toMatch(/ktieb|baħar/);
});

describe('an uploaded list', () => {
  const upload = async (player, text) =>
    (await player.post('/dictionaries?language=en').type('text').send(text).expect(201)).body.id;

  test('of two words lasts for any number of rounds, at any level', async () => {
    const id = await upload(ada, `ice cream\n${'abcd'.repeat(16)}\nox`);
    for (const level of ['easy', 'expert']) {
      const game = await playOut(ada, await ada.start(against(id, level, 6)), 'abcd'.repeat(16));
      expect(game.view.rounds.map(({ word }) => word)).toContain('ice cream');
    }
  });

  test('takes no other word, and is refused if none of its own can be played', async () => {
    const game = await ada.start({ settings: { dictionary: await upload(ada, 'planet') } });
    expect((await ada.attempt(game, word('clock'))).body.code).toBe('unknown-word');
    const { body } = await ada.post('/games', against(await upload(ada, 'ox\ncat'))).expect(400);
    expect(body.detail).toMatch(/no word of .* suits reverse-hangman/);
  });

  test('that is deleted starts no game, and says so in one that is under way', async () => {
    const id = await upload(ada, 'planet');
    const game = await ada.start({ settings: { dictionary: id } });
    const settings = { dictionary: id, guesser: 'computer' };
    const villain = await ada.start({ kind: 'hangman', opponent: 'computer', settings });
    await ada.send('delete', `/dictionaries/${id}`).expect(204);
    await ada.post('/games', against(id)).expect(400);
    for (const one of [game, villain]) {
      const { body } = await ada.attempt(one, word('planet'));
      expect(body).toMatchObject({ code: 'not-found', reason: 'list-gone' });
      expect(body.detail).toMatch(/has been deleted/);
    }
  });
});
