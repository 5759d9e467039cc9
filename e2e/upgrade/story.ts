// What happens on the site that the fixtures hold: some of everything, on four days.
import { setTimeout as sleep } from 'node:timers/promises';
import { guest, visitor } from '../testing/players';
import { password, playOut } from './playing';

const misses = 'abdefghijmnpqrstuvwxyz';
const royalSweep = ['clock', misses, 'continue'];
const nobleSweep = ['clock', misses];
const tiebreak = ['clock', 'abdefghijmnpqrstclo'];
const hanged = ['garden', 'eagr'];
const resign = { type: 'resign' };

/** `site` starts the server on a day, runs its commands, and can make its history take no writes. */
export async function tellStory(site) {
  const people = {};
  const games = [];

  async function beginDay(date) {
    await site.start(date);
    for (const person of Object.values(people)) person.url = site.url;
  }
  async function signUp(name, from = visitor(site.url)) {
    const { body } = await from.post('/accounts', { name, password }).expect(201);
    return Object.assign(visitor(site.url, body.token), body.player);
  }
  const signIn = async (name) =>
    (await visitor(site.url).post('/sessions', { name, password }).expect(201)).body.token;

  async function finish(players, game, rounds) {
    await playOut(players, game, rounds);
    games.push(game.id);
  }
  const alone = async (player, options, rounds) =>
    finish([player], await player.start({ settings: {}, ...options }), rounds);
  const daily = async (player, kind) =>
    finish([player], (await player.post(`/daily/${kind}`)).body);

  async function gather([host, ...others], request, computers) {
    const { code } = (await host.post('/rooms', request).expect(201)).body;
    const join = { password: request.password };
    for (const one of others) await one.post(`/rooms/${code}/players`, join).expect(200);
    if (computers) await host.send('patch', `/rooms/${code}`, { computers }).expect(200);
    return code;
  }
  const begin = async (host, code) => ({
    id: (await host.post(`/rooms/${code}/start`).expect(200)).body.gameId,
  });
  const inRoom = async (players, request, rounds, computers) =>
    finish(players, await begin(players[0], await gather(players, request, computers)), rounds);

  async function pair(players, kind) {
    for (const player of players) await player.post('/queue', { kind });
    for (; ; await sleep(100)) {
      const tickets = await Promise.all(players.map((player) => player.get('/queue')));
      if (tickets.every(({ body }) => body.gameId)) return { id: tickets[0].body.gameId };
    }
  }
  const ranked = async (players, kind, rounds) =>
    finish(players, await pair(players, kind), rounds);

  async function delivered() {
    for (const id of games)
      while ((await visitor(site.url).get(`/history/${id}`)).status === 404) await sleep(100);
  }

  await beginDay('2026-03-02');
  for (const name of ['Ada', 'Zoë', 'Rude', 'Gone', 'Banned']) people[name] = await signUp(name);
  for (const name of ['Cy 🙂', 'Dee', 'Eve']) people[name] = await guest(site.url, name);
  const { Ada: ada, Zoë: zoe, Rude: rude, Gone: gone, 'Cy 🙂': cy, Dee: dee } = people;
  const settings = { rounds: 2 };
  const match = { kind: 'reverse-hangman', settings };

  for (const level of ['easy', 'medium', 'hard', 'expert'])
    await alone(level === 'easy' ? cy : ada, { opponent: 'computer', level, settings }, [hanged]);
  await alone(cy, { settings: { rounds: 4 } }, [royalSweep, tiebreak, hanged, nobleSweep]);
  await ranked([ada, zoe], 'reverse-hangman', [nobleSweep, hanged, tiebreak, ['planet']]);
  await ranked([gone, rude], 'reverse-hangman', [['jazzy'], royalSweep]);
  await inRoom([ada, cy, gone, people.Eve], { ...match, visibility: 'public' }, [
    tiebreak,
    nobleSweep,
  ]);
  for (const player of [ada, cy, gone]) await daily(player, 'reverse-hangman');
  await delivered();

  await beginDay('2026-03-03');
  const upload = await ada
    .post('/dictionaries?name=Fruit', 'apple\npear\nquince\n')
    .type('text/plain');
  const list = upload.body.id;
  await alone(ada, { settings: { rounds: 2, dictionary: list } }, [['quince'], ['pear', 'pea']]);
  await alone(zoe, { settings: { rounds: 2, dictionary: 'de' } }, [['brücke', 'üb'], ['straße']]);
  await alone(zoe, { kind: 'hangman', opponent: 'none', settings: { dictionary: 'trees' } });
  await alone(cy, {
    kind: 'hangman',
    opponent: 'none',
    settings: { category: 'animals', powerUps: true },
  });
  await alone(cy, { kind: 'hangman', opponent: 'computer', settings: { guesser: 'computer' } });
  await inRoom([dee, zoe], { kind: 'hangman', visibility: 'public' }, [['strawberry']]);
  await alone(dee, { kind: 'ghost' });
  await alone(ada, { kind: 'ghost', opponent: 'computer', level: 'expert' });
  await inRoom([zoe, dee, rude], { kind: 'ghost', settings: { rounds: 3 }, visibility: 'public' });
  await ranked([ada, gone], 'reverse-hangman', [hanged, nobleSweep]);
  for (const player of [ada, zoe]) await daily(player, 'reverse-hangman');
  await daily(ada, 'hashi');
  await delivered();

  await beginDay('2026-03-05');
  const small = { width: 5, height: 5, difficulty: 'easy' };
  for (const player of [ada, ada, gone])
    await alone(player, { kind: 'hashi', opponent: 'none', settings: small });
  await alone(cy, { kind: 'hashi', opponent: 'none', settings: { boardId: '3x3m2:1a3e2' } });
  await inRoom([ada, cy, zoe, rude, dee], { kind: 'hashi', settings: small, visibility: 'public' });
  await ranked([zoe, ada], 'hashi');
  const givenUp = await cy.start();
  await cy.play(givenUp, { type: 'word', word: 'clock' }, { ...resign, seat: 0 });
  games.push(givenUp.id);
  const odds = { ...match, settings: { rounds: 2, tiebreaker: 'odds-and-evens' }, password };
  await inRoom([people.Eve, rude], odds, [tiebreak]);
  await daily(ada, 'reverse-hangman');
  await delivered();

  const ended = { signedOut: await signIn('Ada'), renamed: rude.token, deleted: gone.token };
  ended.banned = people.Banned.token;
  await visitor(site.url, ended.signedOut).send('delete', '/sessions/current').expect(204);
  await gone.send('delete', '/accounts/me', { password }).expect(204);
  await site.command('accounts', 'rename', 'Rude', 'Polite');
  await site.command('accounts', 'ban', 'Banned');
  rude.token = await signIn('Polite');
  people.Eve = await signUp('Evelyn', people.Eve);
  dee.token = (await dee.send('patch', '/guests/me', { name: 'Deedee' }).expect(200)).body.token;

  await beginDay('2026-03-06');
  await inRoom([people.Eve, dee], { ...match, visibility: 'public' }, [hanged, royalSweep]);
  for (const player of [ada, cy]) await daily(player, 'reverse-hangman');
  await delivered();

  const slow = { ...match, settings: { rounds: 2, moveSeconds: 600 }, visibility: 'public' };
  const busyRoom = await gather([dee, people.Eve, cy], slow);
  const named = { ada, zoe, polite: rude, cy, dee, evelyn: people.Eve };
  const playing = [];
  for (const [players, turns, game] of [
    [['dee', 'evelyn', 'cy'], 6, await begin(dee, busyRoom)],
    [['cy'], 3, await cy.start()],
    [['ada'], 2, await ada.start({ opponent: 'computer', level: 'hard', seat: 1 })],
    [['zoe'], 2, await zoe.start({ kind: 'ghost', settings: {} })],
    [['zoe'], 2, (await zoe.post('/daily/reverse-hangman')).body],
    [['ada'], 0, await ada.start({ kind: 'hashi', opponent: 'none', settings: small })],
  ]) {
    await playOut(
      players.map((name) => named[name]),
      game,
      [['clock']],
      turns,
    );
    playing.push({ id: game.id, players });
  }

  const lastRanked = await pair([ada, zoe], 'reverse-hangman');
  await site.stopHistory();
  await finish([ada, zoe], lastRanked, [hanged, ['clock', 'clo'], hanged, nobleSweep]);
  await alone(cy, { settings }, [hanged]);
  const lobby = await gather([rude, zoe], { kind: 'ghost', password }, [null, null, 'easy', null]);

  const sessionOf = ({ id, token }) => ({ id, token });
  return {
    people: Object.fromEntries(Object.entries(named).map(([key, one]) => [key, sessionOf(one)])),
    deletedId: gone.id,
    endedTokens: ended,
    games,
    playing,
    busyRoom,
    lobby,
    list,
  };
}
