import { limits } from '@reverse-hangman/shared/limits';
import { listen } from '@reverse-hangman/shared/node/listener';
import { bearer, eventually, host, testKit } from '@reverse-hangman/shared/node/testing/kit';
import { sessionKey } from '@reverse-hangman/shared/node/tokens';
import { startForTest } from '../testing/start';

const kit = testKit({ rateLimited: true });
const changes = [];
const history = await listen('127.0.0.1', 0);
history.serve((_request, response) =>
  response.end(JSON.stringify({ keys: [], changes, next: new Date().toISOString() })),
);
const service = await host(
  await startForTest(kit, { HISTORY_SERVICE_URL: history.url, UPLOADS_MAX_MB: '100' }),
  kit,
  { trustedProxies: 1 },
);
afterAll(() => service.close().then(history.close));

const player = async (id, address = `address of ${id}`) => ({
  ...bearer(await kit.tokens.forPlayer({ id, name: id, guest: true })),
  'X-Forwarded-For': address,
});
const post = (who, file, path = '') =>
  service.http.post(`/api/v1/dictionaries${path}`).set(who).send(file);
const listsOf = async (who) =>
  (await service.http.get('/api/v1/dictionaries?mine=true&limit=100').set(who)).body.items;

async function fill(who, count) {
  for (let nth = 0; nth < count; nth++) await post(who, 'pear', `?name=${nth}`).expect(201);
}

test('a list that is sent twice is kept once, also as the last that fits', async () => {
  const ada = await player('ada');
  await fill(ada, limits.uploadsPerPlayer - 1);
  const save = () => post(ada, 'plum\nfig', '?name=Fruit').expect(201);
  const answers = [...(await Promise.all([save(), save()])), await save()];

  expect(new Set(answers.map(({ text }) => text)).size).toBe(1);
  expect(await listsOf(ada)).toHaveLength(limits.uploadsPerPlayer);
});

test('other words, another name or another player make another list', async () => {
  const [ben, cy] = [await player('ben'), await player('cy')];
  const sent = [post(ben, 'fig'), post(ben, 'fig', '?name=B'), post(ben, 'plum'), post(cy, 'fig')];
  expect(new Set((await Promise.all(sent)).map(({ body }) => body.id)).size).toBe(4);
});

test("an account takes over all of a guest's lists, beyond its own quota", async () => {
  const [account, guest] = [await player('dee'), await player('guest')];
  await fill(account, limits.uploadsPerPlayer);
  const { id } = (await post(guest, 'quince')).body;
  changes.push({ playerId: 'guest', becomes: { id: 'dee', name: 'Dee', guest: false } });

  await eventually(async () => expect(await listsOf(guest)).toEqual([]));
  const internal = bearer(await kit.tokens.forService());
  const { body } = await service.http.get('/internal/players/dee/dictionaries').set(internal);
  expect(body).toHaveLength(limits.uploadsPerPlayer + 1);
  await service.http.delete(`/api/v1/dictionaries/${id}`).set(account).expect(204);
});

test('a list whose token ends while it is on its way is not stored', async () => {
  const { hasEnded } = kit.tokens;
  kit.tokens.hasEnded = (identity) => {
    kit.tokens.hasEnded = hasEnded;
    kit.tokens.revoke([sessionKey(identity.sessionId)]);
    return false;
  };
  await post(await player('leaver'), 'pear').expect(401);
  expect(await listsOf(await player('leaver'))).toEqual([]);
});

test("fourteen files of 8 MB from one address's guests keep nobody else's from being read", async () => {
  const slow = Buffer.alloc(limits.uploadBytes, `# ${'a comment '.repeat(5)}\n`);
  const guests = await Promise.all(
    Array.from({ length: 14 }, (_, nth) => player(`guest ${nth}`, 'school')),
  );
  const flood = guests.map((guest) => post(guest, slow, '/preview').then(({ status }) => status));
  await Promise.race(flood);

  await post(await player('classmate', 'school'), 'pear', '/preview').expect(200);
  await post(
    await player('stranger'),
    Buffer.concat([Buffer.from('pear\n'), slow], slow.length),
    '/preview',
  ).expect(200);
  expect(await Promise.all(flood)).not.toContain(503);
});
