import { answers, mockDictionary } from '../../word-service/src/testing/mock-dictionary';
import { guesses, guest, visitor, word } from '../testing/players';
import { serveHere } from '../testing/server';

const api = await mockDictionary();
const server = await serveHere({ DICTIONARY_API_URL: api.url });
const ada = await guest(server.url);
afterAll(() => api.close());

async function expectRefusal(game, send, status, code, detail) {
  const answer = await send();
  expect(answer.type).toBe('application/problem+json');
  expect(answer.body).toMatchObject({ status, code, detail: expect.stringMatching(detail) });
  expect(answer.status).toBe(status);
  expect(await ada.game(game.id)).toEqual(game);
}

test.each([
  ['an unknown word', word('blorptex'), 422, 'unknown-word', /not in the dictionary/],
  ['too few distinct letters', word('banana'), 422, 'too-few-letters', /4 to 8 .* has 3/],
  ['too many distinct letters', word('background'), 422, 'too-many-letters', /4 to 8 .* has 10/],
  ['a digit', word('cl0ck'), 422, 'not-a-letter', /no digits/],
  [
    'a word that claims to be checked',
    { ...word('blorptex'), exists: true, checked: {} },
    400,
    'invalid-request',
    /exists/,
  ],
  ['a word past the limit', word('a'.repeat(65)), 400, 'invalid-request', /^word: .*64/],
  ['a guess', guesses('a')[0], 409, 'wrong-phase', /choose a word/],
  ["the guesser's word", { ...word('clock'), seat: 1 }, 409, 'not-your-turn', /seat 0/],
])('while choosing, %s is refused and the game is as it was', async (_name, move, ...refusal) => {
  const game = await ada.start();
  await expectRefusal(game, () => ada.attempt(game, move), ...refusal);
});

test.each([
  ['a repeated letter', guesses('Z')[0], 422, 'already-guessed', /"z"/],
  ['a digit', guesses('7')[0], 422, 'not-a-letter', /one letter/],
  ['a move out of turn', { ...guesses('a')[0], seat: 0 }, 409, 'not-your-turn', /seat 1/],
  ['a seat that is not there', { ...guesses('a')[0], seat: 2 }, 403, 'forbidden', /Seat 2/],
  ['a second word', word('house'), 409, 'wrong-phase', /guess a letter/],
  ['an unknown move', { type: 'cheat' }, 400, 'invalid-request', /^type: /],
  ['a guess without a letter', { type: 'guess' }, 400, 'invalid-request', /^letter: /],
  ['a list for a move', [], 400, 'invalid-request', /^body: /],
  ['broken JSON', '{"type": "guess", ', 400, 'invalid-request', /not valid JSON/],
  ['a body of 10 MB', { type: 'guess', letter: 'a'.repeat(10_000_000) }, 413, 'too-large', /16 KB/],
])('while guessing, %s is refused and the game is as it was', async (_name, move, ...refusal) => {
  const game = await ada.play(await ada.start(), word('clock'), guesses('z'));
  await expectRefusal(game, () => ada.attempt(game, move), ...refusal);
});

test("nobody moves for another's seat", async () => {
  const game = await ada.start({ opponent: 'computer' });
  const eve = await guest(server.url);
  await expectRefusal(game, () => eve.attempt(game, word('clock')), 403, 'forbidden', /no seat/);
  await expectRefusal(
    game,
    () => visitor(server.url).attempt(game, word('clock')),
    401,
    'unauthenticated',
    /Bearer/,
  );
  await expectRefusal(
    game,
    () => ada.attempt(game, { type: 'resign', seat: 1 }),
    403,
    'forbidden',
    /not yours/,
  );
});

test('on one device, a move that either seat could make must name its seat', async () => {
  const game = await ada.play(await ada.start(), word('clock'), guesses('clabdefghijmnpqrsto'));
  const move = { type: 'tiebreak', move: { type: 'throw', hand: 'rock' } };
  await expectRefusal(game, () => ada.attempt(game, move), 400, 'invalid-request', /^seat: /);
});

test('while the dictionary API fails an unlisted word cannot be checked, and later it can', async () => {
  const game = await ada.start();
  api.answer = answers.failure;
  await expectRefusal(
    game,
    () => ada.attempt(game, word('rizz-ler')),
    503,
    'dictionary-unavailable',
    /just now/,
  );

  api.answer = answers.defined('A charmer.');
  expect((await ada.play(game, word('rizz-ler'))).view.pattern).toEqual([
    null,
    null,
    null,
    null,
    '-',
    null,
    null,
    null,
  ]);
  expect((await ada.play(game, guesses('riz'))).view.rounds).toMatchObject([
    { word: 'rizz-ler', definition: 'A charmer.' },
  ]);
  expect(server.log).not.toContain('rizz');
});

test.each([
  [{ kind: 'chess' }, /^kind: /],
  [{ opponent: 'none' }, /^opponent: /],
  [{ level: 'godlike' }, /^level: /],
  [{ settings: { rounds: 3 } }, /^settings.rounds: must be an even number from 2 to 20/],
  [{ settings: { rounds: 22 } }, /^settings.rounds: /],
  [{ settings: { tiebreaker: 'coin' } }, /^settings.tiebreaker: /],
  [{ settings: { dictionary: 'xx' } }, /^settings.dictionary: /],
  [{ settings: { ronds: 2 } }, /^settings: .*ronds/],
])('a new game with %j is refused by name', async (fault, detail) => {
  const { body } = await ada
    .post('/games', { kind: 'reverse-hangman', opponent: 'local', ...fault })
    .expect(400);
  expect(body.detail).toMatch(detail);
});

test.each(['', ' ', 'x'.repeat(25), 'a\u001b[2Jb', 'a\u202eb', '\u200b', 7])(
  'the name %j is refused',
  async (name) => {
    expect((await ada.post('/guests', { name }).expect(400)).body.detail).toMatch(/^name: /);
  },
);

test('the public port has no internal routes, and an unknown one is no web page', async () => {
  for (const path of [
    '/internal/dictionaries/en/lexicon',
    '/api/v1/nothing',
    '/api/v1/games/nothing',
    '/assets/gone.js',
  ]) {
    expect((await (await fetch(server.url + path)).json()).code).toBe('not-found');
  }
});

test.each([{ Range: 'bytes=99999-' }, { 'If-Match': '"other"' }])(
  'a file asked for with %j is no fault of the server',
  async (headers) => {
    expect((await (await fetch(`${server.url}/favicon.svg`, { headers })).json()).code).toBe(
      'invalid-request',
    );
  },
);
