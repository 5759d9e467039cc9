import { limits } from '@reverse-hangman/shared/limits';
import { eventually } from '@reverse-hangman/shared/node/testing/kit';
import { join } from 'node:path';
import { command } from '../../testing/backups';
import { guest, visitor } from '../../testing/players';
import { runEntry, scratchFolder, startServer } from '../../testing/processes';
import { serveHere } from '../../testing/server';
import { account, gather, watch } from '../../testing/sockets';

const password = 'long enough';
const refused = (reason) => ({
  status: 403,
  body: expect.objectContaining({ code: 'forbidden', reason }),
});
const outcome = async (request) => {
  const { status, body } = await request;
  return { status, body };
};

const playInTerminal = (url, args, env) =>
  runEntry(['dist/cli.js', 'play', '--server', url, ...args], { HOME: scratchFolder(), ...env });

describe('GUESTS=invited', () => {
  let url, host;
  beforeAll(async () => {
    ({ url } = await serveHere({ GUESTS: 'invited', PUBLIC_DATA: 'off' }));
    host = await account(url, 'Teacher');
  });
  const enter = (code) => visitor(url).post('/guests', { code });
  const challenge = async (terms) =>
    (
      await host
        .post('/challenges', { kind: 'hangman', words: [{ word: 'clock' }], ...terms })
        .expect(201)
    ).body.code;

  test('the code of a room makes a guest, in any spelling, until the room has closed', async () => {
    const { code } = await gather([host]);
    const { body } = await enter(`${code.slice(0, 3)}-${code.slice(3)}`.toLowerCase()).expect(201);
    const pupil = visitor(url, body.token);
    await pupil.post(`/rooms/${code}/players`).expect(200);

    await pupil.send('delete', `/rooms/${code}/players/${body.player.id}`).expect(200);
    await host.send('delete', `/rooms/${code}/players/${host.id}`).expect(200);
    expect(await outcome(enter(code))).toEqual(refused('wrong-code'));
  });

  test("a challenge's guest plays it and reads their own board, and nobody comes once it has closed", async () => {
    const code = await challenge();
    const { body: session } = await enter(code).expect(201);
    const pupil = visitor(url, session.token);
    const { body: board } = await pupil.post(`/challenges/${code}/games`).expect(201);
    await pupil.play(board, { type: 'resign' });
    await eventually(() => pupil.get(`/history/${board.id}`).expect(200));
    await pupil.get(`/challenges/${code}/results`).expect(200);

    await host.send('patch', `/challenges/${code}`, { status: 'closed' }).expect(200);
    expect(await outcome(enter(code))).toEqual(refused('wrong-code'));
  });

  test('a tournament makes guests, but nothing that is for accounts does', async () => {
    const arena = async (visibility) =>
      (await host.post('/tournaments', { kind: 'ghost', minutes: 5, visibility }).expect(201)).body
        .code;
    await enter(await arena('private')).expect(201);
    for (const code of [
      await arena('public'),
      await challenge({ entry: 'accounts' }),
      'C'.repeat(10),
      'C'.repeat(12),
      '?',
    ])
      expect(await outcome(enter(code))).toEqual(refused('wrong-code'));
  });

  test('how everybody did at the daily word is for accounts', async () => {
    const { body: game } = await host.post('/daily/reverse-hangman').expect(201);
    await host.finish(game);
    const resultsFor = async (who) => (await who.get('/daily').expect(200)).body.items[0].results;
    const other = await account(url, 'Colleague');
    await eventually(async () => expect(await resultsFor(other)).toHaveLength(1));
    expect(await resultsFor(visitor(url))).toEqual([]);
  });

  test('the terminal says how to come in, and comes in by a code or with a token', async () => {
    const turnedAway = playInTerminal(url, []);
    expect(await turnedAway.closed).toBe(1);
    expect(turnedAway.stderr).toMatch(/--code.*--sign-in/);

    const { token } = (await host.post('/tokens', { name: 'Terminal', scope: 'play' })).body;
    await playInTerminal(url, [], { REVERSE_HANGMAN_TOKEN: token }).prints(/Teacher/);

    const { code } = await gather([host]);
    await playInTerminal(url, ['--code', code]).prints(/call you/);
  });
});

test('a public room makes no guests where anybody can find its code through the history', async () => {
  const { url } = await serveHere({ GUESTS: 'invited' });
  const enterRoom = async (name, visibility) => {
    const host = await account(url, name);
    const { body } = await host.post('/rooms', { kind: 'ghost', visibility }).expect(201);
    return outcome(visitor(url).post('/guests', { code: body.code }));
  };
  expect(await enterRoom('Teacher', 'public')).toEqual(refused('wrong-code'));
  expect(await enterRoom('Colleague', 'private')).toMatchObject({ status: 201 });
});

test('wrong codes count together, however they are tried, and then a right one is refused too', async () => {
  const { url } = await serveHere({ GUESTS: 'invited', RATE_LIMIT: 'on' });
  const host = await account(url, 'Teacher');
  const { code } = await gather([host]);
  const stranger = visitor(url);
  const ways = [
    (tried) => stranger.post('/guests', { code: tried }),
    (tried) => stranger.get(`/rooms/${tried}`),
    (tried) => stranger.post('/live/polls', { watch: [{ roomCode: tried }] }),
  ];
  for (let nth = 0; nth <= limits.wrongCodesPerMinute; nth++) await ways[nth % 3]('000000');

  await ways[0](code).expect(429);
  await ways[1](code).expect(429);
  await (await watch(stranger, { roomCode: code })).gets({ type: 'error', code: 'rate-limited' });
  await host.get(`/rooms/${code}`).expect(200);
});

test('with GUESTS=off, a guest from before gets nowhere, and an account takes over their games', async () => {
  const DATA_DIR = scratchFolder();
  const before = await startServer({ DATA_DIR });
  const [ada, ben] = [await guest(before.url), await guest(before.url)];
  const [adas, bens] = [await ada.start(), await ben.start()];
  const [cookie] = (await ada.send('put', '/cookies').expect(200)).headers['set-cookie'];
  await before.kill();

  const { url } = await startServer({ DATA_DIR, GUESTS: 'off' });
  const { body: kept } = await visitor(url).get('/cookies').set('Cookie', cookie.split(';')[0]);
  expect(kept).toMatchObject({ guest: null, formerGuest: { player: { id: ada.id } } });
  expect(await outcome(visitor(url, kept.formerGuest.token).get('/games'))).toEqual(
    refused('guests-off'),
  );

  const owner = await account(url, 'Ada');
  await owner.post('/accounts/me/guests', { token: kept.formerGuest.token }).expect(204);
  const signedUp = await visitor(url, ben.token)
    .post('/accounts', { name: 'Ben', password })
    .expect(201);
  for (const [who, { id }] of [
    [owner, adas],
    [visitor(url, signedUp.body.token), bens],
  ])
    await eventually(async () =>
      expect((await who.get('/games')).body.items).toMatchObject([{ id }]),
    );
});

test('a closed site says how to make its first account, and no restore gives that invitation back', async () => {
  const env = { DATA_DIR: scratchFolder(), SIGN_UP: 'closed', LOG_LEVEL: 'trace' };
  const first = await startServer(env);
  await eventually(() => expect(first.stderr).toMatch('Run "reverse-hangman invite"'));
  const { stdout } = await command({ ...env, PUBLIC_URL: 'https://example.org/games' }, 'invite');
  const [, invitation] = /^https:\/\/example.org\/games\/sign-up\?invitation=(\w{32})\n$/.exec(
    stdout,
  );
  const file = join(scratchFolder(), 'site.backup');
  expect((await command(env, 'backup', file)).code).toBe(0);

  await fetch(`${first.url}/sign-up?invitation=${invitation}`);
  await account(first.url, 'Head', { invitation });
  await first.kill();
  expect(first.stdout + first.stderr).not.toContain(invitation);

  expect((await command(env, 'restore', file, '--replace')).code).toBe(0);
  const { url } = await startServer(env);
  expect(
    await outcome(visitor(url).post('/accounts', { name: 'Other', password, invitation })),
  ).toEqual(refused('invitation-used'));
});

test.each([
  [{ SIGN_UP: 'invited' }, 'SIGN_UP must be "open", "invite" or "closed".'],
  [{ GUESTS: 'no' }, 'GUESTS must be "on", "invited" or "off".'],
  [{ PUBLIC_DATA: 'false' }, 'PUBLIC_DATA must be "on" or "off".'],
])('%j stops the start with one sentence', (env, sentence) =>
  expect(serveHere(env)).rejects.toThrow(sentence),
);
