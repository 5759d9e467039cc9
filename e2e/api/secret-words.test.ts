import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { eventually } from '@reverse-hangman/shared/node/testing/kit';
import { mockDictionary, wiktionaryAnswers } from '../../word-service/src/testing/mock-dictionary';
import { guest, guesses, visitor, word } from '../testing/players';
import { scratchFolder } from '../testing/processes';
import { serveHere } from '../testing/server';
import { playPiped } from '../testing/terminal';

const wiktionary = await mockDictionary();
const DATA_DIR = scratchFolder();
mkdirSync(join(DATA_DIR, 'dictionaries'));
writeFileSync(join(DATA_DIR, 'dictionaries/mt.txt'), 'ktieb');
const server = await serveHere({
  DATA_DIR,
  DICTIONARY_API_URL: wiktionary.url,
  WIKTIONARY_API_URL: wiktionary.url,
  WIKTIONARY_CONTACT: 'host@example.org',
});
afterAll(() => wiktionary.close());
beforeEach(() => {
  wiktionary.calls.length = 0;
  wiktionary.answer = wiktionaryAnswers.page(['French', 'Noun', 'something to eat']);
});

const ada = await guest(server.url, 'Ada');
const resign = { type: 'resign', seat: 0 };
const explained = (term) => ({
  word: term,
  definition: 'something to eat',
  credit: { source: 'Wiktionary', url: `https://en.wiktionary.org/wiki/${term}` },
});

test('"fromage" leaves the server only after its round, whose end and replay explain it', async () => {
  const start = await ada.start({ settings: { dictionary: 'fr' } });
  const game = await ada.play(start, word('fromage'), guesses('z'));
  expect(wiktionary.calls).toEqual([]);

  const over = await ada.play(game, resign);
  expect(over.view.rounds).toMatchObject([explained('fromage')]);
  await eventually(async () => {
    const { text } = await visitor(server.url).get(`/history/${game.id}`).expect(200);
    expect(text).toMatch(/something to eat.*wiki\/fromage/);
  });
});

test.each(['baguette', 'zorglub'])('in Hangman, %s stays inside until the end', async (secret) => {
  const start = await ada.start({ kind: 'hangman', settings: { dictionary: 'fr' } });
  const game = await ada.play(start, word(secret));
  expect(wiktionary.calls).toEqual([]);
  expect((await ada.play(game, resign)).view).toMatchObject(explained(secret));
});

test('a word that is spelled in Ghost is explained', async () => {
  const game = await ada.start({ kind: 'ghost', settings: { dictionary: 'fr' } });
  const letters = [...'lune'].map((letter) => ({ type: 'letter', letter }));
  expect((await ada.play(game, ...letters)).view.rounds).toMatchObject([explained('lune')]);
});

test("a category's word has no meaning from outside", async () => {
  const settings = { dictionary: 'fr', category: 'animals' };
  const game = await ada.start({ kind: 'hangman', opponent: 'none', settings });
  expect((await ada.play(game, resign)).view.credit).toBeNull();
  expect(wiktionary.calls).toEqual([]);
});

test('the villain takes no word once his list is gone, and says what to do', async () => {
  const { body: list } = await ada.post('/dictionaries?language=en', 'anvil');
  const settings = { guesser: 'computer', dictionary: list.id };
  const game = await ada.start({ kind: 'hangman', opponent: 'computer', settings });
  await ada.send('delete', `/dictionaries/${list.id}`).expect(204);

  const { status, body } = await ada.attempt(game, word('anvil'));
  expect([status, body.detail]).toEqual([404, expect.stringMatching(/deleted.*Resign/)]);
  expect((await ada.play(game, resign)).status).toBe('over');
});

test('the terminal credits a meaning, with its address', async () => {
  wiktionary.answer = wiktionaryAnswers.page(['Maltese', 'Noun', 'book']);
  const you = playPiped(['hangman', '--server', server.url], { options: { dictionary: 'mt' } });
  await you.finish(...'ktieb');
  expect(you.output).toMatch(/book\nFrom Wiktionary, CC BY-SA 4.0: https:\S+\/wiki\/ktieb/);
});

test('the terminal says that a list has gone, and how to go on', async () => {
  const { body: list } = await ada.post('/dictionaries?language=en', 'bellows');
  const you = playPiped(['villain', '--server', server.url], { options: { dictionary: list.id } });
  await you.sees(/word/);
  await ada.send('delete', `/dictionaries/${list.id}`).expect(204);
  await you.finish('bellows');
  expect(you.output).toContain('has expired or been deleted. Type / to resign');
});
