import { closeCodes } from '@reverse-hangman/shared/close-codes';
import { eventually } from '@reverse-hangman/shared/node/testing/kit';
import { topics } from '@reverse-hangman/shared/routes/api';
import { command, signIn } from '../testing/backups';
import { visitor, word } from '../testing/players';
import { scratchFolder } from '../testing/processes';
import { serveHere } from '../testing/server';
import { account, begin, watch } from '../testing/sockets';

const DATA_DIR = scratchFolder();
const { url } = await serveHere({ DATA_DIR });

async function programOf(owner, scope) {
  const { body } = await owner.post('/tokens', { name: 'Script', scope }).expect(201);
  return Object.assign(visitor(url, body.token), { tokenId: body.id });
}

const routes = topics
  .flatMap((topic) => Object.entries(topic.routes))
  .filter(([, route]) => route.token);
const callsWhere = (isMeant) => routes.filter(isMeant).map(([call]) => call);

/** Asks every route that reads a token, and names those that refuse this one for its scope. */
async function refusing(program) {
  const calls = [];
  for (const [call, { example }] of routes) {
    const [method, path] = call.split(' ');
    const { body } = await program.send(method.toLowerCase(), path.replace(/:\w+/g, 'x'), example);
    if (body.code === 'forbidden' && /can only read|personal token/.test(body.detail))
      calls.push(call);
  }
  return calls;
}

const managesAccount = ([call, { evenIfEnded }]) =>
  !['GET /accounts/me', 'GET /accounts/me/settings'].includes(call) &&
  (evenIfEnded || / \/(admin|accounts|sessions|guests|cookies|tokens|push)/.test(call));

test('a read token is refused by every route that changes something', async () => {
  const onlyRead = ['POST /live/polls', 'POST /dictionaries/preview'];
  const changes = ([call]) =>
    call.startsWith('GET') ? call === 'GET /queue' : !onlyRead.includes(call);
  const reader = await programOf(await account(url, 'Reader'), 'read');
  expect(await refusing(reader)).toEqual(callsWhere((one) => changes(one) || managesAccount(one)));
});

test('a play token is refused by the routes that manage the account, and by no others', async () => {
  const program = await programOf(await account(url, 'Player'), 'play');
  expect(await refusing(program)).toEqual(callsWhere(managesAccount));
});

test("a read token sees its owner's things, moves nothing, and is not their presence", async () => {
  const [ada, ben] = [await account(url, 'Ada'), await account(url, 'Ben')];
  const [reader, player] = [await programOf(ada, 'read'), await programOf(ada, 'play')];
  const finished = await player.finish(await player.start());
  await eventually(async () =>
    expect((await reader.get(`/history?player=${ada.id}`)).body.items).toMatchObject([
      { id: finished.id },
    ]),
  );
  for (const path of [`/stats/words?player=${ada.id}`, '/notices', '/games'])
    await reader.get(path).expect(200);

  const { game } = await begin([ada, ben]);
  const line = await watch(reader, { gameId: game.id }, { me: true }, { queue: true });
  await line.gets({ type: 'game', game: { yourSeats: [0] } });
  await line.gets({ type: 'notices' });
  await line.gets({ type: 'error', code: 'forbidden', subject: { queue: true } });
  const move = { type: 'move', gameId: game.id, key: 'first', move: word('clock') };
  line.send(move);
  await line.gets({ type: 'error', code: 'forbidden', key: 'first' });

  const poll = { watch: [{ gameId: game.id }, { queue: true }] };
  expect((await reader.post('/live/polls', poll).expect(200)).body.messages).toMatchObject([
    { type: 'game', game: { version: game.version } },
    { type: 'presence', connected: [] },
    { type: 'error', code: 'forbidden' },
  ]);

  const playing = await watch(player, { gameId: game.id });
  playing.send(move);
  await playing.gets({ type: 'ack' });
  await line.gets({ type: 'presence', connected: [ada.id] });
});

test('an ended token loses its socket and every service, and the others go on', async () => {
  const cy = await account(url, 'Cy');
  const [ended, other] = [await programOf(cy, 'play'), await programOf(cy, 'play')];
  const [line, otherLine] = [await watch(ended, { me: true }), await watch(other, { me: true })];
  await cy.send('delete', `/tokens/${ended.tokenId}`).expect(204);

  expect(await line.closed).toBe(closeCodes.unauthenticated);
  for (const path of ['/games', '/history', '/dictionaries?mine=true']) {
    await eventually(() => ended.get(path).expect(401));
    await other.get(path).expect(200);
  }
  await otherLine.drain();
});

test('a ban ends the tokens for good, and they leave the list', async () => {
  const program = await programOf(await account(url, 'Troll'), 'play');
  for (const action of ['ban', 'unban']) await command({ DATA_DIR }, 'accounts', action, 'Troll');
  await eventually(() => program.get('/me').expect(401));
  const back = visitor(url, (await signIn(url, 'Troll').expect(201)).body.token);
  await back.get('/tokens').expect(200, { items: [], next: null });
});

test("a bot's token carries its mark", async () => {
  const program = await programOf(await account(url, 'Robo', { bot: true }), 'play');
  expect((await program.get('/me')).body).toMatchObject({ name: 'Robo', bot: true });
  await program.post('/queue', { kind: 'reverse-hangman' }).expect(403);
});
