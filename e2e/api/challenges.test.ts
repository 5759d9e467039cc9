import { limits } from '@reverse-hangman/shared/limits';
import { eventually } from '@reverse-hangman/shared/node/testing/kit';
import { ponder, solving } from '../testing/hashi';
import { guesses, guest, visitor } from '../testing/players';
import { serveHere } from '../testing/server';
import { account, guests, watch } from '../testing/sockets';

const server = await serveHere({ LOG_LEVEL: 'trace' });
const { url } = server;
const [maker, ada, ben, cat] = await guests(url, 'Maker', 'Ada', 'Ben', 'Cat');

const resign = { type: 'resign' };
const given = (...words) => words.map((word) => ({ word }));
const attempt = (request, who = maker) => who.post('/challenges', { kind: 'hangman', ...request });
const refusalOf = async (request) => (await request).body;

async function make(request, who) {
  const { body } = await attempt(request, who).expect(201);
  return { ...body, path: `/challenges/${body.code}` };
}
const read = async (who, { path }, below = '') => (await who.get(path + below).expect(200)).body;
const edit = ({ path }, changes) => maker.send('patch', path, changes);
const board = async (who, { path }) => (await who.post(`${path}/games`)).body;
const play = async (who, challenge, moves) => {
  const game = await who.play(await board(who, challenge), moves);
  await read(who, challenge);
  return game;
};
const tableOf = async (who, challenge, query = '') =>
  (await read(who, challenge, `/results${query}`)).items.map(
    ({ place, player, points }) => `${place} ${player.name} ${points}`,
  );
const csvOf = async ({ path }, query = '') =>
  maker.get(`${path}/results?format=csv${query}`).expect(200);

let lists = 0;
async function listOf(language, ...put) {
  const { id } = (await maker.post(`/dictionaries?language=${language}&name=${++lists}`, 'leer'))
    .body;
  for (let start = 0; start < put.length; start += 100) {
    const changes = { put: put.slice(start, start + 100), remove: ['leer'] };
    await maker.send('patch', `/dictionaries/${id}/entries`, changes).expect(200);
  }
  return id;
}

const inventedWords = (count) =>
  Array.from(
    { length: count },
    (_word, nth) => `xy${[...String(nth)].map((digit) => 'abcdefghij'[digit]).join('')}`,
  );

test('a word is sent, played once, answered, and its sender is told', async () => {
  const sent = await make({
    kind: 'reverse-hangman',
    words: [{ word: 'clock', clue: 'It ticks' }],
  });
  const typed = sent.code.toLowerCase().replace(/.{4}(?!$)/g, '$&-');
  expect(await read(visitor(url), { path: `/challenges/${typed}` })).toMatchObject({
    blanks: Array(5).fill(null),
    words: [],
    you: { role: 'visitor', canPlay: true },
  });
  const line = await watch(maker, { challengeCode: sent.code }, { me: true });

  const game = (await ada.post(`${sent.path}/games`).expect(201)).body;
  expect(game).toMatchObject({ view: { clue: 'It ticks' }, challenge: { from: 'Maker' } });
  expect((await ada.post(`${sent.path}/games`).expect(200)).body.id).toBe(game.id);
  await ada.play(game, guesses('abdefghijmnpqrstuvw'), { type: 'bank' });
  expect(await refusalOf(ada.post(`${sent.path}/games`))).toMatchObject({
    status: 409,
    code: 'wrong-phase',
    detail: expect.stringMatching(/one try/),
  });
  expect(await read(ada, sent)).toMatchObject({
    words: [{ word: 'clock' }],
    you: { points: 3, canPlay: false, words: [{ outcome: 'noble-sweep', gameId: game.id }] },
  });
  await line.gets({
    type: 'challenge',
    challenge: { playerCount: 1, words: [{ computer: { points: expect.any(Number) } }] },
  });
  await line.gets({
    type: 'notices',
    items: [{ type: 'challenge-played', from: { name: 'Ada' } }],
  });

  expect((await attempt({ words: given('dog'), replyTo: sent.code }, ben)).status).toBe(403);
  const { code } = await make({ words: given('dog'), replyTo: sent.code }, ada);
  expect((await maker.get('/notices')).body.items[0]).toMatchObject({
    type: 'challenge-received',
    challengeCode: code,
  });
  expect((await ada.get('/challenges')).body.items).toMatchObject([
    { code, role: 'maker' },
    { code: sent.code, role: 'player', played: 1 },
  ]);

  await maker.send('delete', sent.path).expect(204);
  await line.gets({ type: 'error', code: 'not-found', subject: { challengeCode: sent.code } });
  await ada.get(sent.path).expect(404);
  expect((await ada.get('/challenges')).body.items).toHaveLength(1);
});

test("players see totals, the maker sees guesses, and the maker's own try is outside the table", async () => {
  const homework = await make({ words: given('cat', 'dog') });
  await play(maker, homework, guesses('cat'));
  await play(cat, homework, guesses('xcat'));
  await play(cat, homework, resign);
  for (const pupil of [ben, ada]) await play(pupil, homework, guesses('cat'));

  expect(await tableOf(ada, homework)).toEqual(['1 Ben 6', '1 Ada 6', '3 Cat 5']);
  expect(await tableOf(ada, homework, '?sort=name&search=A')).toEqual(['1 Ada 6', '3 Cat 5']);
  const page = await read(ada, homework, '/results?limit=2');
  expect(page.items.map(({ words }) => words.length)).toEqual([0, 2]);
  expect(await tableOf(ada, homework, `?cursor=${page.next}`)).toEqual(['3 Cat 5']);
  expect((await read(maker, homework, '/results')).items[2].words).toMatchObject([
    { outcome: 'solved', points: 5, guesses: [...'xcat'] },
    { outcome: 'resigned', points: 0, guesses: [] },
  ]);
  expect((await read(maker, homework, '/hardest')).items).toEqual([
    { number: 2, played: 1, missed: 1, points: 0 },
    { number: 1, played: 3, missed: 0, points: 17 },
  ]);
  for (const below of ['/hardest', '/results?format=csv'])
    await ada.get(homework.path + below).expect(403);

  await edit(homework, { tableHidden: true }).expect(200);
  expect(await tableOf(cat, homework)).toEqual(['null Cat 5']);
  expect(await tableOf(visitor(url), homework)).toEqual([]);

  await maker.send('delete', `${homework.path}/players/${ben.id}`).expect(204);
  expect(await tableOf(maker, homework)).toEqual(['1 Ada 6', '2 Cat 5']);
  expect(await board(ben, homework)).toMatchObject({ code: 'forbidden' });
  expect((await read(ben, homework)).you.role).toBe('removed');
});

test('closing ends the boards in play and shows no other word, and reopening goes on from there', async () => {
  const homework = await make({ words: given('cat', 'zebra') });
  const game = await play(ada, homework, guesses('c'));
  await ada.send('patch', homework.path, { status: 'closed' }).expect(403);
  expect((await edit(homework, { status: 'closed' })).body.status).toBe('closed');
  expect((await ada.game(game.id)).status).toBe('over');
  expect(await board(ben, homework)).toMatchObject({
    code: 'wrong-phase',
    detail: 'This challenge has closed.',
  });
  expect((await read(ada, homework)).words).toMatchObject([{ word: 'cat' }]);

  await edit(homework, { status: 'open', closesAt: '2020-01-01T00:00:00Z' }).expect(400);
  await edit(homework, { status: 'open', entry: 'accounts' }).expect(200);
  expect(await board(ben, homework)).toMatchObject({ code: 'forbidden' });
  expect((await board(await account(url, 'Dora'), homework)).challenge.number).toBe(1);
  await edit(homework, { entry: 'anyone' });
  expect((await board(ada, homework)).challenge.number).toBe(2);
});

test.each([
  ['qqxzzyv', 'unknown-word'],
  ['mamma', 'too-few-letters'],
  ['dermatoglyphics', 'too-many-letters'],
  ['cl0ck', 'not-a-letter'],
])('"%s" is named in the refusal %s, and in no log', async (word, code) => {
  const request = { kind: 'reverse-hangman', words: given('planet', word, '42') };
  expect(await refusalOf(attempt(request))).toMatchObject({
    status: 422,
    code,
    detail: expect.stringContaining(`"${word}"`),
  });
  expect(server.log).toContain('/challenges');
  expect(server.log).not.toContain(word);
});

test.each([
  [{ words: given('cat'), count: 2 }, /only one of/],
  [{ words: given(...inventedWords(101)) }, /^words: must have at most 100/],
  [{ kind: 'hashi', words: given('cat') }, /^words: hashi has none/],
  [{ kind: 'hashi', count: 2, settings: { boardId: '3x3m2:2a2c2a2' } }, /^count/],
  [{ closesAt: '2999-01-01T00:00:00Z' }, /^closesAt/],
  [{ settings: { dictionary: 'nothing' } }, /^settings.dictionary/],
  [{ settings: { colour: 'red' } }, /^settings/],
  [{ title: 'two\nlines' }, /^title/],
])('bad request %# is refused, naming its fault', async (request, detail) => {
  expect(await refusalOf(attempt(request))).toMatchObject({
    status: 400,
    detail: expect.stringMatching(detail),
  });
});

test('a hundred words with the longest clues fit, and drawn words do not repeat', async () => {
  const clue = '語'.repeat(limits.clueLength);
  const full = await make({ words: inventedWords(100).map((word) => ({ word, clue })) });
  expect(full.words[99]).toMatchObject({ word: 'xyjj', clue });
  await maker.send('delete', full.path);

  const dictionary = await listOf(
    'en',
    ...['ice cream', 'comet', 'café'].map((text) => ({ text })),
  );
  const { words } = await make({ count: 3, settings: { dictionary } });
  expect(words.map(({ word }) => word).sort()).toEqual(['café', 'comet', 'ice cream']);
  expect((await refusalOf(attempt({ count: 4, settings: { dictionary } }))).detail).toMatch(
    /^count: only 3/,
  );
});

test('an own list gives all that suit in its order, outlives the list, and can be practised', async () => {
  const dictionary = await listOf(
    'de',
    { text: 'die Kiefer', clue: 'pine' },
    { text: 'das Ei', clue: 'egg' },
    { text: 'der Kiefer', clue: 'jaw' },
    { text: 'die Brücke, -n', clue: 'bridge' },
    { text: 'der Kiefer (m.)', clue: 'jaw' },
  );
  const homework = await make({ kind: 'reverse-hangman', settings: { dictionary } });
  expect(homework).toMatchObject({
    leftOut: ['das Ei'],
    fromList: true,
    settings: { drawing: 'balloon' },
    words: [
      { article: 'die', clue: 'pine' },
      { article: 'der', clue: 'jaw' },
      { word: 'brücke', written: 'die Brücke, -n' },
    ],
  });
  await maker.send('delete', `/dictionaries/${dictionary}`).expect(204);
  const game = await play(ada, homework, resign);
  const seen = await read(ada, homework);
  expect(seen.leftOut).toEqual([]);
  const replay = await eventually(() => ada.get(`/history/${game.id}`).expect(200));
  const others = [await read(ada, homework, '/results'), (await ada.get('/challenges')).body];
  expect(JSON.stringify([game, seen, replay.body, others])).not.toContain(dictionary);

  const { kind, code, settings } = seen;
  const practice = (words, changes) => ({ kind, settings, from: { code, words }, ...changes });
  expect(await make(practice([1]), ada)).toMatchObject({
    fromList: true,
    settings,
    words: [{ article: 'die', clue: 'pine' }],
  });
  await attempt(practice([1, 2]), ada).expect(403);
  await attempt(practice([4])).expect(400);
  expect(
    (await refusalOf(attempt(practice([1], { kind: 'hangman', settings: {} })))).detail,
  ).toMatch(/^from/);
});

test("a dictionary's words can be practised as the other game", async () => {
  const { code } = await make({ words: [{ word: 'planet', clue: 'Mars' }, { word: 'mamma' }] });
  const request = (words) => ({ kind: 'reverse-hangman', from: { code, words } });
  expect((await board(ada, await make(request([1])))).view.clue).toBe('Mars');
  expect((await refusalOf(attempt(request([2])))).detail).toMatch(/^"mamma"/);
});

test('a list of more than a hundred that suit asks for a count', async () => {
  const dictionary = await listOf('en', ...inventedWords(101).map((text) => ({ text })));
  expect((await refusalOf(attempt({ settings: { dictionary } }))).detail).toMatch(/^count: .* 100/);
});

test('Hashi takes a number of boards, or one by its ID, and is ranked by time', async () => {
  const drawn = await make({ kind: 'hashi', count: 2, settings: { width: 5, height: 5 } });
  const [first, second] = drawn.words.map(({ word }) => word);
  expect(first).not.toBe(second);

  const sent = await make({ kind: 'hashi', settings: { boardId: first } });
  expect(JSON.stringify(await read(ada, sent))).not.toContain(first);
  const slow = await board(ada, sent);
  await ponder(slow.view);
  await play(ben, sent, solving(first));
  await play(ada, sent, solving(first));
  const rows = (await read(ada, sent, '/results')).items;
  expect(rows).toMatchObject([1, 2].map((place) => ({ place, points: 1 })));
  expect(rows[0].timeMs).toBeLessThan(rows[1].timeMs);
});

test('HTML and formulas stay text, in the answers, the CSV and its file name', async () => {
  const [title, clue] = ['=1+1 "<b>Übung</b>"/../', '<img src=x onerror=alert(1)>'];
  const dictionary = await listOf(
    'de',
    { text: 'Brücke', clue },
    { text: 'Haus, -er', clue: '=A1' },
  );
  const homework = await make({ title, settings: { dictionary } });
  const [sum, tag] = await guests(url, '=SUM(A1;B1)', '<i>"Zoë", x</i>');
  expect((await board(sum, homework)).view.clue).toBe(clue);
  await play(tag, homework, resign);
  expect((await read(tag, homework)).title).toBe(title);

  const { text, headers } = await csvOf(homework);
  expect(headers['content-type']).toBe('text/csv; charset=utf-8');
  expect(headers['content-disposition']).toMatch(/^attachment; filename="[^"/<=]+-results\.csv"/);
  const lines = [
    ['\uFEFFplace', 'name', 'points', 'played', 'Brücke', '"Haus, -er"'],
    [1, `"'=SUM(A1;B1)"`, 0, 0, '', ''],
    [1, '"<i>""Zoë"", x</i>"', 0, 1, 0, ''],
  ];
  const joined = (delimiter) => lines.map((cells) => `${cells.join(delimiter)}\r\n`).join('');
  expect(text).toBe(joined(','));
  expect((await csvOf(homework, '&delimiter=semicolon')).text).toBe(joined(';'));
});

test('the table and the notice follow a new name, a sign-up and a deletion', async () => {
  const sender = await guest(url, 'Sender');
  const sent = await make({ words: given('cat') }, sender);
  const eve = await guest(url);
  const toldOf = (names) =>
    eventually(async () =>
      expect((await sender.get('/notices')).body.items.map(({ from }) => from.name)).toEqual(names),
    );
  await play(eve, sent, guesses('cat'));
  await toldOf([eve.name]);

  eve.token = (await eve.send('patch', '/guests/me', { name: 'Eve' })).body.token;
  expect(await tableOf(eve, sent)).toEqual(['1 Eve 6']);
  await toldOf(['Eve']);

  const password = 'long enough';
  eve.token = (await eve.post('/accounts', { name: 'Evelyn', password })).body.token;
  await eventually(async () => expect(await tableOf(sender, sent)).toEqual(['1 Evelyn 6']));
  await eve.send('delete', '/accounts/me', { password }).expect(204);
  await eventually(async () => expect(await tableOf(sender, sent)).toEqual([]));
  await toldOf([]);
});

test('after too many wrong codes, a right one looks the same, except to those who take part', async () => {
  const limited = await serveHere({ RATE_LIMIT: 'on' });
  const [teacher, pupil, prankster] = await guests(limited.url, 'Teacher', 'Pupil', 'Prankster');
  const homework = await make({ words: given('cat') }, teacher);
  expect(homework.code).toMatch(/^[A-Z\d]{12}$/);
  await board(pupil, homework);

  const wrong = '/challenges/CCCCCCCCCCCC';
  const tries = Array.from({ length: limits.wrongCodesPerMinute }, () => prankster.get(wrong));
  for (const { body } of await Promise.all(tries)) expect(body.code).toBe('not-found');
  for (const path of [wrong, homework.path, `${homework.path}/results`])
    await prankster.get(path).expect(429);
  await attempt({ from: { code: homework.code, words: [1] } }, prankster).expect(429);
  const poll = await prankster.post('/live/polls', { watch: [{ challengeCode: homework.code }] });
  expect(poll.body.messages).toMatchObject([{ code: 'rate-limited' }]);
  for (const insider of [teacher, pupil]) await insider.get(homework.path).expect(200);
});

test('somebody who only opened a word is not said to have played when it closes', async () => {
  const sender = await guest(url);
  const first = await make({ words: given('clock') }, sender);
  const second = await make({ words: given('clock') }, sender);
  await board(ada, first);
  await sender.send('patch', first.path, { status: 'closed' }).expect(200);
  await play(ada, second, resign);
  const notices = await eventually(async () => {
    const { items } = (await sender.get('/notices')).body;
    expect(items).not.toEqual([]);
    return items;
  });
  expect(notices).toMatchObject([{ challengeCode: second.code }]);
});
