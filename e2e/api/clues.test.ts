import { eventually } from '@reverse-hangman/shared/node/testing/kit';
import { guesses, visitor, word } from '../testing/players';
import { serveHere } from '../testing/server';
import { guests } from '../testing/sockets';

const { url } = await serveHere();
const [ada, ben] = await guests(url, 'Ada', 'Ben');

const dog = { text: 'der Hund, -e', clue: 'a stupid dog; Hunde bark' };
const leads = { article: 'der', clue: 'a stupid dog; ___ bark' };
const ending = { word: 'hund', written: dog.text, clue: dog.clue, definition: null };
const resign = { type: 'resign', seat: 0 };

const edit = (id, changes) => ada.send('patch', `/dictionaries/${id}/entries`, changes).expect(200);

let lists = 0;
async function listOf(...put) {
  const { id } = (await ada.post(`/dictionaries?language=de&name=${++lists}`, 'leer')).body;
  await edit(id, { put, remove: ['leer'] });
  return id;
}

const hangman = (opponent, settings) => ada.start({ kind: 'hangman', opponent, settings });
const match = (settings) =>
  ada.start({ opponent: 'computer', seat: 1, settings: { rounds: 2, ...settings } });

test('Hangman deals a word with its article and clue, and ends as it began though the list is edited', async () => {
  const dictionary = await listOf(dog);
  const game = await hangman('none', { dictionary });
  expect(game.view).toMatchObject({ ...leads, pattern: [null, null, null, null] });
  for (const reader of [ada, ben])
    expect(JSON.stringify(await reader.game(game.id))).not.toMatch(/hund/i);

  await edit(dictionary, { put: [{ text: 'die Katze', clue: 'cat', replaces: dog.text }] });
  expect((await ada.play(game, guesses('hund'))).view).toMatchObject(ending);
  expect((await hangman('none', { dictionary })).view).toMatchObject({ clue: 'cat' });
});

test('without clues, the article is shown in play and the clue at the end', async () => {
  const dictionary = await listOf(dog);
  const games = [await hangman('none', { dictionary, clues: false })];
  games.push(await match({ dictionary, clues: false }));
  for (const game of games) {
    expect(game.view.article).toBe('der');
    expect(JSON.stringify(game)).not.toContain('dog');
    const { view } = await ada.play(game, { type: 'resign' });
    expect(view.rounds?.[0] ?? view).toMatchObject(ending);
  }
});

test("a person's word has the clue of the entry that they typed, but the villain gets none", async () => {
  const dictionary = await listOf(
    { text: 'der See', clue: 'lake' },
    { text: 'die See', clue: 'sea' },
  );
  for (const [typed, clue] of Object.entries({ 'Die See': 'sea', 'der see': 'lake' })) {
    const { view } = await ada.play(await hangman('local', { dictionary }), word(typed));
    expect(view).toMatchObject({ clue, pattern: [null, null, null] });
  }
  const duel = await hangman('computer', { dictionary, guesser: 'computer' });
  expect(JSON.stringify(await ada.play(duel, word('see')))).not.toMatch(/"(clue|article)"/);
});

test("a match and its replay show each round's own clue, and the statistics none", async () => {
  const dictionary = await listOf(dog, { text: 'schnell' });
  const begun = await ada.start({ settings: { rounds: 2, dictionary } });
  const first = await ada.play(begun, word('Hund'));
  expect(first.view).toMatchObject(leads);
  expect(JSON.stringify(first)).not.toMatch(/hund/i);
  const second = await ada.play(first, guesses('hund'.slice(0, first.view.lives)), word('schnell'));
  expect(second.view).toMatchObject({ article: null, clue: null, rounds: [ending] });
  await ada.play(second, resign);

  const anybody = visitor(url);
  const { body } = await eventually(() => anybody.get(`/history/${begun.id}`).expect(200));
  const clues = body.moves.flatMap(({ changes }) => ('clue' in changes ? [changes.clue] : []));
  expect(clues).toEqual([leads.clue, null]);
  expect(body.view.rounds[0]).toMatchObject(ending);
  expect(JSON.stringify(body)).not.toContain(dictionary);
  expect((await anybody.get('/stats/words')).text).not.toMatch(/hund|dog/i);
});

test('a round of Ghost ends with the entry and its clue', async () => {
  const settings = { dictionary: await listOf(dog), minLength: 4 };
  const letters = [...'hund'].map((letter) => ({ type: 'letter', letter }));
  const { view } = await ada.play(await ada.start({ kind: 'ghost', settings }), letters);
  expect(view.rounds).toMatchObject([ending]);
});

test('a match goes on with its word when that leaves the list, and the next is of the new list', async () => {
  const dictionary = await listOf(dog);
  const game = await match({ dictionary });
  await edit(dictionary, { put: [{ text: 'der Vogel' }], remove: [dog.text] });
  const { view } = await ada.play(game, guesses('hund'.slice(0, game.view.lives)));
  expect(view.rounds).toMatchObject([ending]);
  expect((await ada.attempt(game, word('hund'))).body.code).toBe('unknown-word');
  expect((await match({ dictionary })).view.pattern).toHaveLength(5);
});

test('a long list comes whole in one answer, as it was written and with its clues', async () => {
  const spelt = (n) => Array.from(String(n), (digit) => 'bcdfghjklm'[digit]).join('a');
  const lines = Array.from({ length: 5200 }, (_, n) =>
    n % 2 ? `ze${spelt(n)}\n` : `das Ze${spelt(n)}\tclue ${n}\n`,
  ).join('');
  const { id } = (await ada.post('/dictionaries?language=de', `Word\tClue\n${lines}`)).body;
  await ben.get(`/dictionaries/${id}/words?clues=true`).expect(200, lines);

  const plain = (await ada.post('/dictionaries?language=en', 'comet\nplanet')).body;
  await ben.get(`/dictionaries/${plain.id}/words?clues=true`).expect(200, 'comet\nplanet\n');
});
