import { limits } from '@reverse-hangman/shared/limits';
import { eventually } from '@reverse-hangman/shared/node/testing/kit';
import { guest, guesses, visitor } from '../testing/players';
import { serveHere } from '../testing/server';
import { account, guests, watch } from '../testing/sockets';

let server, url;
beforeAll(async () => {
  server = await serveHere({ LOG_LEVEL: 'debug' });
  ({ url } = server);
});

const offer = (from, terms) =>
  from.post('/invitations', { kind: 'reverse-hangman', days: 3, ...terms });
const invite = async (from, terms) => (await offer(from, terms).expect(201)).body;
const accept = (who, { id }) => who.post(`/invitations/${id}/accept`);
const drop = (who, { id }) => who.send('delete', `/invitations/${id}`);
const idsAt = async (who, path) => (await who.get(path).expect(200)).body.items.map(({ id }) => id);
const noticesOf = async (who) => (await who.get('/notices')).body.items.map(({ type }) => type);
const refusal = async (request) => {
  const { status, body } = await request;
  return `${status} ${body.code}: ${body.detail}`;
};

test('the first word waits for the friend, who can guess at once and never sees it', async () => {
  const [ada, ben] = await guests(url, 'Ada', 'Ben');
  const line = await watch(ben, { me: true });
  const invitation = await invite(ada, { to: ben.id, word: 'gazebo' });
  await line.gets({ type: 'notices', items: [{ type: 'invited', invitationId: invitation.id }] });
  const seen = [invitation, (await ben.get('/invitations')).body];
  expect(seen[1].items).toMatchObject([{ id: invitation.id, hasWord: true, status: 'open' }]);

  const { body: game } = await accept(ben, invitation).expect(201);
  expect(game).toMatchObject({ days: 3, toMove: [1], view: { phase: 'guessing' } });
  expect(await noticesOf(ada)).toContain('invitation-accepted');
  expect(await noticesOf(ben)).not.toContain('invited');
  expect(await idsAt(ben, '/games?turn=mine')).toEqual([game.id]);
  expect(await idsAt(ada, '/games?turn=mine')).toEqual([]);
  expect(await idsAt(ada, '/invitations')).toEqual([]);
  expect(JSON.stringify([seen, game, line.received]) + server.log).not.toContain('gazebo');

  expect((await ben.play(game, guesses('z'))).view.pattern).toContain('z');
});

test.each([
  [{ word: 'qqxzzyv' }, /^422 unknown-word/],
  [{ word: 'aaa' }, /^422 too-few-letters/],
  [{ kind: 'ghost', word: 'clock' }, /^400 .*word: ghost/],
  [{ kind: 'hashi' }, /^400 .*days: only for/],
  [{ days: 15 }, /^400 .*days/],
  [{ settings: { tiebreaker: 'hashi' } }, /^400 .*tiebreaker/],
  [{ settings: { dictionary: 'xx' } }, /^400 .*dictionary/],
  [{ rated: true }, /^403 .*accounts/],
  [{ rated: true, kind: 'hangman' }, /^400 .*no rating/],
  [{ rated: true, settings: { dictionary: 'list-mine' } }, /^400 .*bundled/],
  [
    { rated: true, kind: 'hashi', days: null, settings: { boardId: '3x1m2:1a1' } },
    /^400 .*boardId/,
  ],
  [{ rated: true, days: null, settings: { moveSeconds: 1 } }, /^400 .*moveSeconds/],
  [{ visibility: 'public', settings: { dictionary: 'list-mine' } }, /^400 .*own list/],
  [{ to: '6f1c1b1e-3c53-4d0a-9b6e-0d1f6a7c2b11' }, /^404 .*no such player/],
])('%j is refused', async (terms, answer) => {
  const ada = await guest(url);
  expect(await refusal(offer(ada, terms))).toMatch(answer);
  expect(await idsAt(ada, '/invitations')).toEqual([]);
});

test("a guest's private game does not give their name to a stranger", async () => {
  const [ada, ben, cat] = await guests(url, 'Ada', 'Ben', 'Cat');
  await accept(ben, await invite(ada)).expect(201);
  expect((await invite(ada, { to: ben.id })).to.name).toBe('Ben');
  expect((await invite(cat, { to: ben.id })).to.name).toBe('Guest');
});

test('of two who accept at once, one gets the game and the other a refusal', async () => {
  const [ada, ben, cat] = await guests(url, 'Ada', 'Ben', 'Cat');
  const invitation = await invite(ada, { visibility: 'public' });
  const hidden = await invite(ada);
  const listed = await idsAt(visitor(url), '/invitations?open=true');
  expect([listed.includes(invitation.id), listed.includes(hidden.id)]).toEqual([true, false]);

  const answers = await Promise.all([ben, cat].map((who) => accept(who, invitation)));
  expect(answers.map(({ status }) => status).sort()).toEqual([201, 409]);
  expect(await idsAt(ada, '/games')).toHaveLength(1);
  expect(await idsAt(ada, '/invitations?open=true')).not.toContain(invitation.id);
  expect(await refusal(drop(ada, invitation))).toMatch(/^409 .*been accepted/);
  expect((await visitor(url).get(`/invitations/${invitation.id}`)).body.gameId).toBeNull();
});

test('a repeated key makes no second invitation and no second game', async () => {
  const [ada, ben] = await guests(url, 'Ada', 'Ben');
  const twice = (send) => Promise.all([1, 2].map(() => send().set('Idempotency-Key', 'k')));
  const [one, other] = await twice(() => offer(ada, { word: 'clock' }));
  expect(one.body.id).toBe(other.body.id);
  const games = await twice(() => accept(ben, one.body));
  expect(games.map(({ body }) => [body.id, body.version])).toEqual(
    [1, 1].map((version) => [games[0].body.id, version]),
  );
  expect(await refusal(accept(ben, one.body))).toMatch(/^409 .*been accepted/);
});

test('one that is withdrawn, declined, your own or for another cannot be accepted', async () => {
  const [ada, ben, cat] = await guests(url, 'Ada', 'Ben', 'Cat');
  const [first, second] = [await invite(ada, { to: ben.id }), await invite(ada, { to: ben.id })];
  expect(await refusal(accept(ada, first))).toMatch(/^403 .*your own/);
  expect(await refusal(accept(cat, first))).toMatch(/^403 .*somebody else/);
  await drop(cat, first).expect(403);

  await drop(ada, first).expect(204);
  for (let times = 0; times < 2; times++) await drop(ben, second).expect(204);
  expect(await refusal(accept(ben, first))).toMatch(/^409 .*withdrawn/);
  expect(await refusal(accept(ben, second))).toMatch(/^409 .*declined/);
  expect([await noticesOf(ada), await noticesOf(ben)]).toEqual([['invitation-declined'], []]);
});

test('a live one waits while its inviter is in another game', async () => {
  const [ada, ben, cat] = await guests(url, 'Ada', 'Ben', 'Cat');
  const [first, second] = [await invite(ada, { days: null }), await invite(ada, { days: null })];
  const { body: game } = await accept(ben, first).expect(201);
  expect(await refusal(accept(cat, second))).toMatch(/^409 already-playing: Ada/);
  await ada.play(game, { type: 'resign' });
  await accept(cat, second).expect(201);
});

test('the 51st slow game is refused, and its invitation stays for somebody else', async () => {
  const [ada, ben, cat, dan] = await guests(url, 'Ada', 'Ben', 'Cat', 'Dan');
  for (let nth = 0; nth < limits.slowGames; nth++) await accept(ben, await invite(ada)).expect(201);
  const invitation = await invite(cat);
  expect(await refusal(accept(ben, invitation))).toMatch(/^409 already-playing: .*50/);
  expect(await refusal(offer(ada))).toMatch(/^409 already-playing: .*50/);
  await accept(dan, invitation).expect(201);
  expect(await idsAt(ben, '/games?limit=100')).toHaveLength(limits.slowGames);
});

test('blocking drops the invitations between two, and refuses new ones', async () => {
  const [ada, ben] = [await account(url, 'Blocker'), await guest(url)];
  await invite(ben, { to: ada.id });
  const open = await invite(ada, { visibility: 'public' });
  await ada.send('put', `/blocks/${ben.id}`);

  expect([await idsAt(ada, '/invitations'), await noticesOf(ada)]).toEqual([[open.id], []]);
  expect(await idsAt(ben, '/invitations?open=true')).not.toContain(open.id);
  expect(await refusal(offer(ben, { to: ada.id }))).toMatch(/^403 /);
  expect(await refusal(accept(ben, open))).toMatch(/^403 /);
});

test("a deleted account's invitations go, and a guest's follow them into an account", async () => {
  const [ada, ben] = await guests(url, 'Ada', 'Ben');
  const signUp = async (who, name) =>
    (who.token = (await who.post('/accounts', { name, password: 'long enough' })).body.token);
  await invite(ada, { to: ben.id, word: 'gazebo' });
  await signUp(ada, 'Leaver');
  await eventually(async () =>
    expect((await ben.get('/invitations')).body.items).toMatchObject([
      { from: { name: 'Leaver' } },
    ]),
  );
  expect((await ada.get('/accounts/me/data')).body.invitations).toHaveLength(1);

  await ada.send('delete', '/accounts/me', { password: 'long enough' }).expect(204);
  await eventually(async () => expect(await idsAt(ben, '/invitations')).toEqual([]));
  expect(await noticesOf(ben)).toEqual([]);
  expect(await refusal(offer(ben, { to: ada.id }))).toMatch(/^404 .*deleted/);
});

test('a flood is refused, and others can still invite its target', async () => {
  const { url: limited } = await serveHere({ RATE_LIMIT: 'on' });
  const [ada, ben, cat] = await guests(limited, 'Ada', 'Ben', 'Cat');
  for (let nth = 0; nth < limits.invitationsPerPairPerHour; nth++)
    await drop(ada, await invite(ada, { to: ben.id }));
  expect(await refusal(offer(ada, { to: ben.id }))).toMatch(/^429 .*Too many invitations/);
  await accept(ben, await invite(cat, { to: ben.id })).expect(201);

  for (let nth = 0; nth < limits.publicInvitations; nth++)
    await invite(ada, { visibility: 'public' });
  expect(await refusal(offer(ada, { visibility: 'public' }))).toMatch(/^403 .*Withdraw one/);
});

test('fresh guests cannot bury the public list, nor two accounts trade points all day', async () => {
  const { url: limited } = await serveHere({ RATE_LIMIT: 'on' });
  const offerToAll = async () => offer(await guest(limited), { visibility: 'public' });
  for (let nth = 0; nth < limits.publicInvitationsPerHour; nth++)
    expect((await offerToAll()).status).toBe(201);
  expect(await refusal(offerToAll())).toMatch(/^429 .*public invitations/);

  const [ada, ben] = [await account(limited, 'Ada'), await account(limited, 'Ben')];
  for (let nth = 0; nth < limits.ratedGamesPerPairPerDay; nth++)
    await accept(ben, await invite(ada, { rated: true })).expect(201);
  expect(await refusal(accept(ada, await invite(ben, { rated: true })))).toMatch(/^429 .*rated/);
  await accept(ada, await invite(ben)).expect(201);
});
