import { limits } from '@reverse-hangman/shared/limits';
import { eventually } from '@reverse-hangman/shared/node/testing/kit';
import { visitor } from '../testing/players';
import { serveHere } from '../testing/server';
import { account, guests, watch } from '../testing/sockets';
import { nextGameOf, openArena } from '../testing/tournaments';

const { url } = await serveHere();
const anybody = visitor(url);
const resign = { type: 'resign' };
const terms = { kind: 'reverse-hangman', minutes: 30 };
const itemsAt = async (who, path) => (await who.get(path).expect(200)).body.items;

test('a public arena is listed, played by REST and by socket, and can be watched', async () => {
  const [ada, ben] = [await account(url, 'Ada'), await account(url, 'Ben')];
  const { code, path } = await openArena([ada, ben], { visibility: 'public', title: 'Friday' });
  expect(await itemsAt(anybody, '/tournaments')).toMatchObject([{ code, playerCount: 2 }]);
  const screen = await watch(anybody, { tournamentCode: code.toLowerCase() });
  const bens = await watch(ben, { tournamentCode: code }, { me: true });

  const first = await nextGameOf(ada, path);
  await bens.gets({ type: 'tournament', tournament: { you: { gameId: first.id } } });
  await bens.gets({ type: 'notices', items: [{ type: 'paired', from: { id: ada.id } }] });
  await eventually(async () =>
    expect(await itemsAt(anybody, '/public-games')).toMatchObject([
      { id: first.id, ranked: false },
    ]),
  );
  expect((await anybody.game(first.id)).tournamentCode).toBe(code);
  await ben.play(first, resign);

  const second = await nextGameOf(ada, path, first);
  expect(second.yourSeats).not.toEqual(first.yourSeats);
  await ben.send('delete', `${path}/players`).expect(204);
  await ben.play(second, resign);
  const top = [
    { player: { name: 'Ada' }, place: 1, points: 4, streak: true, gameId: null },
    { player: { name: 'Ben' }, place: 2, points: 0, paused: true },
  ];
  await screen.gets({ type: 'tournament', tournament: { top, you: null } });
  const page = (await anybody.get(`${path}/results?limit=1`)).body;
  expect([
    ...page.items,
    ...(await itemsAt(anybody, `${path}/results?cursor=${page.next}`)),
  ]).toMatchObject(top);
  expect(await itemsAt(anybody, '/public-games')).toEqual([]);
  expect(JSON.parse((await ben.get('/accounts/me/data').buffer()).text).tournaments).toMatchObject([
    { code, you: top[1] },
  ]);

  await ben.send('delete', path).expect(403);
  await ada.send('delete', path).expect(204);
  await screen.gets({ type: 'error', code: 'not-found' });
  expect(await itemsAt(ada, '/tournaments?mine=true')).toEqual([]);
});

test("a private one takes guests, and shows no stranger its code or its list's id", async () => {
  const [host, cat, dan] = await guests(url, 'Meg', 'Cat', 'Dan');
  const list = (await host.post('/dictionaries?language=en', 'planet\ncomet')).body;
  const { code, settings } = (
    await host.post('/tournaments', { ...terms, settings: { dictionary: list.id } }).expect(201)
  ).body;
  const path = `/tournaments/${code}`;
  expect(settings.dictionary).toBe(list.id);
  for (const player of [cat, dan]) await player.post(`${path}/players`).expect(200);
  const game = await nextGameOf(cat, path);

  expect(game.tournamentCode).toBe(code);
  expect((await anybody.get(path).expect(200)).text).not.toContain(list.id);
  for (const address of [`/games/${game.id}`, '/tournaments', '/public-games'])
    expect((await anybody.get(address).expect(200)).text).not.toMatch(
      new RegExp(`${code}|${list.id}`),
    );
  expect(await itemsAt(dan, '/tournaments?mine=true')).toMatchObject([{ code }]);

  await host.send('delete', `/dictionaries/${list.id}`).expect(204);
  await dan.play(game, resign);
  await eventually(async () =>
    expect((await cat.get(path)).body).toMatchObject({ status: 'over', you: { points: 2 } }),
  );
});

test('a race has a board of its own, and ends with its winner', async () => {
  const players = await guests(url, 'Eve', 'Fay');
  const { path } = await openArena(players, { kind: 'hashi', settings: { width: 5 } });
  expect((await nextGameOf(players[0], path)).settings).toMatchObject({
    width: 5,
    playForPlaces: false,
  });
});

test('each refusal says why', async () => {
  const [host, blocked] = [await account(url, 'Hal'), await account(url, 'Ivy')];
  const [guest] = await guests(url, 'Gus');
  const robot = { name: 'Robo', password: 'long enough', bot: true };
  const bot = visitor(url, (await anybody.post('/accounts', robot).expect(201)).body.token);
  const list = (await host.post('/dictionaries?language=en', 'planet\ncomet')).body;
  const inDays = (days) => new Date(Date.now() + days * 86_400_000).toISOString();

  for (const [field, request] of [
    ['title', { title: 'two\nlines' }],
    ['title', { title: 'fuck club', visibility: 'public' }],
    ['startsAt', { startsAt: inDays(-1) }],
    ['startsAt', { startsAt: inDays(limits.tournamentDaysAhead + 1) }],
    ['body', { startsAt: inDays(1), waitMinutes: 5 }],
    ['settings.boardId', { kind: 'hashi', settings: { boardId: '3x1m2:2a2' } }],
    ['settings.dictionary', { settings: { dictionary: 'none' } }],
    ['settings.dictionary', { settings: { dictionary: list.id }, visibility: 'public' }],
  ]) {
    const { body } = await host.post('/tournaments', { ...terms, ...request }).expect(400);
    expect(body.detail.split(':')[0]).toBe(field);
    expect(body.reason).toBe(field === 'title' ? 'bad-title' : undefined);
  }
  await guest.post('/tournaments', { ...terms, visibility: 'public' }).expect(403);
  await anybody.get('/tournaments?mine=true').expect(401);

  const { path } = await openArena([host], { visibility: 'public', waitMinutes: 60 });
  await host.send('put', `/blocks/${blocked.id}`).expect(200);
  for (const who of [guest, bot, blocked]) await who.post(`${path}/players`).expect(403);
  await bot
    .post(`${(await openArena([host], { bots: true, waitMinutes: 60 })).path}/players`)
    .expect(200);

  for (let count = 2; count < limits.openTournaments; count++)
    await host.post('/tournaments', terms).expect(201);
  await host.post('/tournaments', terms).expect(403);
});

test('codes cannot be found by trying, and those who take part still get in', async () => {
  const strict = await serveHere({ RATE_LIMIT: 'on' });
  const [host, stranger] = await guests(strict.url, 'Meg', 'Sam');
  const { code, path } = await openArena([host]);
  for (let nth = 0; nth < limits.wrongCodesPerMinute; nth++)
    await stranger.get(`/tournaments/X${nth}`).expect(404);
  for (const address of ['/tournaments/X', path, `${path}/results`])
    await stranger.get(address).expect(429);
  await (
    await watch(stranger, { tournamentCode: code })
  ).gets({ type: 'error', code: 'rate-limited' });
  await host.get(`${path}/results`).expect(200);
});
