import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { eventually } from '@reverse-hangman/shared/node/testing/kit';
import { admin } from '../testing/admins';
import { command, signIn } from '../testing/backups';
import { beginParty } from '../testing/parties';
import { guest, guesses, visitor, word } from '../testing/players';
import { scratchFolder } from '../testing/processes';
import { answerOne } from '../testing/puzzles';
import { serveHere } from '../testing/server';
import { beginSlowly } from '../testing/slow';
import { account, begin, gather, guests } from '../testing/sockets';
import { openArena } from '../testing/tournaments';

const DATA_DIR = scratchFolder();
let url, head;
beforeAll(async () => {
  mkdirSync(join(DATA_DIR, 'dictionaries'));
  writeFileSync(join(DATA_DIR, 'dictionaries/tools.txt'), '# language: en\nhammer\nchisel\n');
  writeFileSync(join(DATA_DIR, 'dictionaries/fruit.en.txt'), 'apple\npear\nplum\n');
  ({ url } = await serveHere({ DATA_DIR }));
  head = await admin(url, { DATA_DIR });
});

const read = async (who, path) => (await who.get(path).expect(200)).body;
const make = async (who, path, body) => (await who.post(path, body).expect(201)).body;
const find = async (text) => (await head.post('/admin/things/find', { text }).expect(200)).body;
const close = (type, id) => head.post('/admin/things/close', { type, id }).expect(204);
const closings = async (who) =>
  (await read(who, '/notices')).items
    .filter(({ type }) => type === 'closed')
    .map((one) => one.thing);
const sendWord = (who) =>
  make(who, '/challenges', {
    kind: 'hangman',
    title: 'For you',
    settings: { clues: true },
    words: [{ word: 'planet', clue: 'A planet far away' }],
  });

describe('things', () => {
  test('a public room is listed, found by its link, closed, and logged once', async () => {
    const players = await guests(url, 'Ada', 'Ben');
    const { code } = await gather(players, { visibility: 'public' });
    expect((await read(head, '/admin/things')).items).toMatchObject([{ id: code, count: 2 }]);
    const link = `https://words.example/c/rooms/${code.toLowerCase()}?from=chat`;
    expect(await find(link)).toMatchObject({ type: 'room', owner: { name: 'Ada' } });
    await players[0].post('/admin/things/close', { type: 'room', id: code }).expect(403);

    await Promise.all([close('room', code), close('room', code)]);
    await players[1].get(`/rooms/${code}`).expect(404);
    expect(await closings(players[1])).toEqual(['room']);
    const { items } = await read(head, '/admin/log');
    expect(items.filter(({ act }) => act === 'close-room')).toMatchObject([{ subject: 'Ada' }]);
  });

  test("a closed room's game is played to its end", async () => {
    const players = await guests(url, 'Ada', 'Ben');
    const { game } = await begin(players);
    await close('room', game.roomCode);
    expect(await players[0].play(game, { type: 'resign' })).toMatchObject({ status: 'over' });
    await eventually(() => players[1].get(`/history/${game.id}`).expect(200));
  });

  test('a challenge shows no word, and keeps its results but not its texts', async () => {
    const [ada, ben, cat] = await guests(url, 'Ada', 'Ben', 'Cat');
    const { code } = await sendWord(ada);
    const path = `/challenges/${code}`;
    const solved = await ben.play(await make(ben, `${path}/games`), guesses('planet'));
    const begun = await make(cat, `${path}/games`);
    await eventually(() => ben.get(`/history/${solved.id}`).expect(200));
    const thing = await find(code);
    expect(thing).toMatchObject({ title: 'For you', clues: ['A ___ far away'], open: true });
    expect(JSON.stringify(thing)).not.toContain('planet');

    await close('challenge', code);
    const after = await read(ben, path);
    expect(after).toMatchObject({ status: 'closed', title: null, words: [{ clue: null }] });
    expect(after.you.points).toBeGreaterThan(0);
    for (const edit of [{ status: 'open' }, { title: 'Again' }])
      expect((await ada.send('patch', path, edit)).body.reason).toBe('taken-down');
    for (const { id } of [solved, begun])
      for (const board of [`/games/${id}`, `/history/${id}`])
        await eventually(async () =>
          expect(JSON.stringify(await read(ada, board))).not.toContain('far away'),
        );
  });

  test('a party ends with its challenge', async () => {
    const players = await guests(url, 'Ada', 'Ben');
    await beginParty(players);
    const { code } = (await read(players[0], '/challenges')).items[0];
    await close('challenge', code);
    await eventually(async () =>
      expect((await read(players[1], `/challenges/${code}`)).status).toBe('closed'),
    );
    expect(await closings(players[1])).toEqual(['room']);
  });

  test('a tournament ends with its table, an invitation is withdrawn, and a list goes', async () => {
    const [ada, ben] = await guests(url, 'Ada', 'Ben');
    const startsAt = new Date(Date.now() + 3_600_000).toISOString();
    const arena = await openArena([ada, ben], { title: 'Cup', startsAt });
    const invitation = await make(ada, '/invitations', { kind: 'reverse-hangman', days: 3 });
    const list = await make(ada, '/dictionaries?name=Tools&language=en', 'anvil');
    for (const id of [arena.code, invitation.id, list.id]) await close((await find(id)).type, id);

    expect(await read(ben, arena.path)).toMatchObject({
      status: 'over',
      title: null,
      playerCount: 2,
    });
    expect((await read(ben, `/invitations/${invitation.id}`)).status).toBe('withdrawn');
    await ben.get(`/dictionaries/${list.id}`).expect(404);
    expect((await closings(ada)).sort()).toEqual(['invitation', 'list', 'tournament']);
  });

  test("a guest's name goes from their token, room and games, until they sign up", async () => {
    const [rude, ben] = await guests(url, 'Rude', 'Ben');
    const { game } = await begin([rude, ben]);
    await ben.play(game, { type: 'resign' });
    await eventually(() => ben.get(`/history/${game.id}`).expect(200));
    await head.send('delete', `/admin/guests/${rude.id}/name`).expect(204);

    for (const path of [`/history/${game.id}`, `/games/${game.id}`, `/rooms/${game.roomCode}`])
      await eventually(async () =>
        expect(JSON.stringify(await read(ben, path))).not.toContain('Rude'),
      );
    expect((await read(rude, '/me')).name).toMatch(/^Guest \d{4}$/);
    const renaming = await rude.send('patch', '/guests/me', { name: 'Rude' });
    expect(renaming.body.reason).toBe('name-taken-away');
    const { token } = await make(rude, '/accounts', { name: 'Polite', password: 'long enough' });
    expect((await read(visitor(url, token), '/me')).name).toBe('Polite');
  });
});

test("the command's ban ends what is public, and lifting it gives back only lists and friends", async () => {
  const [rex, ann, bob] = await Promise.all(
    ['Rex', 'Ann', 'Bob'].map((name) => account(url, name)),
  );
  await rex.send('put', `/friends/${ann.id}`);
  await ann.send('put', `/friends/${rex.id}`);
  await rex.send('put', `/friends/${bob.id}`);
  const slow = await beginSlowly(rex, ann);
  const { game: live } = await begin([rex, bob], { visibility: 'public' });
  const open = { kind: 'reverse-hangman', days: 3, visibility: 'public' };
  const invitation = await make(rex, '/invitations', open);
  const arena = await openArena([rex], { title: 'Cup', visibility: 'public' });
  const { code } = await sendWord(rex);
  const list = await make(rex, '/dictionaries?name=Mine&language=en', 'anvil');
  expect((await read(bob, '/friends')).items).toHaveLength(1);

  async function expectEnded() {
    for (const [who, { id }] of [
      [ann, slow],
      [bob, live],
    ])
      expect((await read(who, `/games/${id}`)).status).toBe('over');
    await ann.get(`/rooms/${live.roomCode}`).expect(404);
    expect((await read(ann, `/invitations/${invitation.id}`)).status).toBe('withdrawn');
    expect(await read(ann, arena.path)).toMatchObject({ status: 'over', title: null });
    expect(await read(ann, `/challenges/${code}`)).toMatchObject({ status: 'closed', title: null });
    expect((await read(bob, '/friends')).items).toEqual([]);
  }

  await command({ DATA_DIR }, 'accounts', 'ban', 'Rex');
  await eventually(expectEnded);
  await eventually(() => ann.get(`/dictionaries/${list.id}`).expect(404));
  expect((await read(ann, '/friends')).items).toEqual([]);
  await ann.post('/invitations', { ...open, to: rex.id }).expect(404);

  await command({ DATA_DIR }, 'accounts', 'unban', 'Rex');
  await eventually(() => ann.get(`/dictionaries/${list.id}`).expect(200));
  await eventually(async () => expect((await read(ann, '/friends')).items).toHaveLength(1));
  await expectEnded();
  const again = visitor(url, (await signIn(url, 'Rex')).body.token);
  await sendWord(again);
});

describe('words', () => {
  const rule = async (ruling, text, dictionary = 'en') =>
    (await head.post('/admin/words', { dictionary, word: text, ruling }).expect(200)).body;
  const undo = ({ id }) => head.send('delete', `/admin/words/${id}`).expect(204);
  const check = async (text) => (await head.post('/words/check', { word: text }).expect(200)).body;
  const fileOf = async (path) => (await head.get(`/dictionaries/${path}`).expect(200)).text;
  const hangman = (who, options) => who.start({ kind: 'hangman', settings: {}, ...options });

  /** Rules, and waits until game-service has heard of it, and so of all before it. */
  async function block(text, dictionary = 'en') {
    const ruling = await rule('block', text, dictionary);
    const who = await guest(url);
    await eventually(async () => {
      const game = await hangman(who, { settings: { dictionary } });
      await who.attempt(game, word(text)).expect(422);
    });
    return ruling;
  }

  test('a blocked word is refused and unlisted, but its round goes on', async () => {
    const ada = await guest(url);
    const underWay = await ada.play(await ada.start(), word('garden'));
    const { revision } = await read(ada, '/dictionaries/en');
    expect(await fileOf('en/words?everyday=true')).toMatch(/^garden\t/m);

    const ruling = await block('Garden');
    await eventually(async () => expect((await check('gärden')).exists).toBe(false));
    expect((await ada.attempt(await ada.start(), word('garden'))).body.code).toBe('unknown-word');
    expect((await ada.attempt(await hangman(ada), word('my garden'))).body.code).toBe(
      'unknown-word',
    );
    expect((await read(ada, '/dictionaries/en')).revision).not.toBe(revision);
    for (const query of ['', '?everyday=true'])
      expect(await fileOf(`en/words${query}`)).not.toMatch(/^garden\b/m);
    await ada.play(underWay, guesses('q'), { type: 'resign' });

    await undo(ruling);
    await eventually(async () => expect((await check('garden')).exists).toBe(true));
  });

  test("the computer never picks a blocked word of the host's list", async () => {
    await eventually(() => head.get('/dictionaries/tools').expect(200));
    await block('hammer', 'tools');
    await eventually(async () => expect(await fileOf('tools/words')).toBe('chisel\n'));
    for (let nth = 0; nth < 10; nth++) {
      const ada = await guest(url);
      const settings = { dictionary: 'tools' };
      const game = await hangman(ada, { opponent: 'computer', settings });
      expect((await ada.play(game, { type: 'resign' })).view.word).toBe('chisel');
    }
  });

  test('homework passes over a word that is blocked later, and a sent word closes', async () => {
    await eventually(() => head.get('/dictionaries/fruit').expect(200));
    const [teacher, ada, ben] = await guests(url, 'Teacher', 'Ada', 'Ben');
    const set = async (request) =>
      `/challenges/${(await make(teacher, '/challenges', { kind: 'hangman', ...request })).code}`;
    const homework = await set({ settings: { dictionary: 'fruit' } });
    const sent = await set({ words: [{ word: 'tulip' }] });
    const underWay = await make(ada, `${homework}/games`);
    await block('apple', 'fruit');
    await block('plum', 'fruit');
    await block('tulip');

    await ada.play(underWay, guesses('aple'));
    const board = await make(ben, `${homework}/games`);
    expect(board.challenge.number).toBe(2);
    await ben.play(board, guesses('pear'));
    const unplayed = { outcome: null, gameId: null, passedOver: true };
    expect(await read(ben, homework)).toMatchObject({
      words: [{ word: 'pear' }],
      you: { canPlay: false, gameId: board.id, words: [unplayed, { outcome: 'solved' }, unplayed] },
    });
    await eventually(async () =>
      expect((await read(teacher, '/notices')).items).toMatchObject([
        { type: 'challenge-played', from: { name: 'Ben' } },
      ]),
    );
    await read(ada, homework);
    const { items } = await read(teacher, `${homework}/hardest`);
    expect(items.map(({ played, missed }) => `${missed} of ${played}`).sort()).toEqual([
      '0 of 0',
      '0 of 1',
      '0 of 1',
    ]);
    expect((await ben.post(`${sent}/games`)).body.code).toBe('wrong-phase');
    expect((await read(ben, sent)).status).toBe('closed');
  });

  test("today's daily word stays when it is blocked", async () => {
    async function dailyWord() {
      const who = await guest(url);
      const game = await make(who, '/daily/reverse-hangman');
      return (await who.finish(game)).view.rounds[0].word;
    }
    const today = await dailyWord();
    await block(today);
    expect(await dailyWord()).toBe(today);
  });

  test('an allowed word is accepted, and counts in new games of Ghost alone', async () => {
    const ada = await guest(url);
    const ghost = () => ada.start({ kind: 'ghost', settings: { minLength: 4, rounds: 1 } });
    const letters = (text) => [...text].map((letter) => ({ type: 'letter', letter }));
    const earlier = await ghost();
    expect((await check('qzab')).exists).toBe(false);

    await rule('allow', 'qzab');
    await block('zzyzx');
    await eventually(async () => expect((await check('QZAB')).exists).toBe(true));
    await ada.play(await ada.start(), word('qzab'));
    const lastRound = async (game, text) => (await ada.play(game, letters(text))).view.rounds[0];
    expect(await lastRound(await ghost(), 'qzab')).toMatchObject({ ending: 'word' });
    expect(await lastRound(earlier, 'qz')).toMatchObject({ ending: 'dead-end' });

    await rule('block', 'qzab');
    const { items } = await read(head, '/admin/words');
    expect(items.filter((one) => one.word === 'qzab')).toMatchObject([{ ruling: 'block' }]);
  });

  test('a hidden meaning is gone from the word and its forms', async () => {
    expect((await check('geese')).definition).toMatch(/^goose: /);
    await rule('hide-meaning', 'goose');
    await eventually(async () => expect((await check('goose')).definition).toBeUndefined());
    expect(await check('geese')).not.toHaveProperty('definition');
    expect((await check('goose')).exists).toBe(true);
  });

  test('a stored puzzle with a blocked word is dealt no more', async () => {
    const request = { kind: 'reverse-hangman' };
    const first = await guest(url);
    const { id } = (await first.post('/puzzles/next', request)).body;
    await answerOne(first, request);
    const { words } = (await first.post(`/puzzles/${id}/answer`, { type: 'bank' })).body;
    await block(words[0]);
    for (let nth = 0; nth < 30; nth++)
      expect((await (await guest(url)).post('/puzzles/next', request)).body.id).not.toBe(id);
  });
});
