import { hangmanContract } from '@reverse-hangman/shared/games/hangman/contract';
import { eventually } from '@reverse-hangman/shared/node/testing/kit';
import { answers, mockDictionary } from '../../word-service/src/testing/mock-dictionary';
import { guesses, visitor, word } from '../testing/players';
import { serveHere } from '../testing/server';
import { begin, guests } from '../testing/sockets';

const outside = await mockDictionary();
const { url } = await serveHere({ DICTIONARY_API_URL: outside.url });
afterAll(() => outside.close());
beforeEach(() => Object.assign(outside, { answer: answers.unknown, calls: [] }));

const [ada, ben] = await guests(url, 'Ada', 'Ben');
const start = (opponent, settings, level) =>
  ada.start({ kind: 'hangman', opponent, settings, level });

test('alone, a phrase of an own list is dealt with its space, and solved through the boxes', async () => {
  const { body: list } = await ada.post('/dictionaries?language=en').type('text').send('ice cream');
  let game = await start('none', { dictionary: list.id, powerUps: true, lives: 12 });
  expect(game.view.pattern.map((cell) => cell ?? '_').join('')).toBe('___ _____');
  expect(JSON.stringify(game)).not.toContain('cream');

  game = await ada.play(game, guesses('ice cream'[game.view.superBlank]));
  expect(game.view.phase).toBe('boxes');
  game = await ada.play(game, { type: 'box', box: 5 });
  const left = [...'iceram'].filter((letter) => !game.view.guessed.includes(letter));
  game = await ada.play(game, guesses(left));

  expect(hangmanContract.view.parse(game.view).word).toBe('ice cream');
  expect(game.result).toEqual({ winners: [0], reason: 'solved' });
});

test('a country is dealt with its capital letter', async () => {
  const game = await ada.play(await start('none', { category: 'countries' }), { type: 'resign' });
  expect(game.view.word).toMatch(/^\p{Lu}/u);
  expect(game.result.winners).toEqual([]);
});

test.each([
  ['Wonderful', {}],
  ['new zealand', { category: 'countries' }],
])('the villain finds %s in one answer, and asks nobody about it', async (secret, settings) => {
  const game = await start('computer', { guesser: 'computer', ...settings }, 'expert');
  const { body } = await ada.post(`/games/${game.id}/moves?steps=true`, word(secret));
  const { result, view, steps } = body;

  expect(result).toEqual({ winners: [1], reason: 'solved' });
  expect(steps).toHaveLength(view.guessed.length);
  expect(view.thinking).toMatchObject({ words: 1, mistake: false });
  expect(outside.calls).toEqual([]);
});

test("in a room, a friend's word is played though the outside dictionary fails", async () => {
  outside.answer = answers.failure;
  const { game } = await begin([ada, ben], { kind: 'hangman', settings: {} });

  expect((await ada.play(game, word('Zzyzzq'))).view.secret).toBe('zzyzzq');
  expect(outside.calls).toEqual([]);
  for (const other of [ben, visitor(url)])
    expect(JSON.stringify(await other.game(game.id))).not.toMatch(/zzyzzq/i);
  expect((await ben.play(game, guesses('zyq'))).result).toEqual({ winners: [1], reason: 'solved' });
  expect(outside.calls).not.toEqual([]);
});

test('a wrong word costs a life, and its text reaches neither the wordmaster nor the replay', async () => {
  const { game } = await begin([ada, ben], { kind: 'hangman', settings: { moveSeconds: 120 } });
  await ada.play(game, word('clock'));
  const wrong = await ben.play(game, { type: 'solve', word: 'Meet me outside' });
  expect(wrong.view).toMatchObject({ lives: 5, wordGuesses: [{ word: 'meet me outside' }] });
  const during = await ada.game(game.id);

  const solved = await ben.play(game, { type: 'solve', word: 'CLOCK' });
  expect(solved.result).toEqual({ winners: [1], reason: 'solved' });
  const replay = await eventually(
    async () => (await ada.get(`/history/${game.id}`).expect(200)).body,
  );
  expect(replay.moves.map(({ move }) => move.type)).toEqual(['word', 'solve', 'solve']);
  expect(JSON.stringify([during, await ada.game(game.id), replay])).not.toMatch(/outside/i);
});
