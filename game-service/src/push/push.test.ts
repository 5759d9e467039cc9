import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { limits } from '@reverse-hangman/shared/limits';
import { bearer, eventually, host, testKit } from '@reverse-hangman/shared/node/testing/kit';
import { sessionKey } from '@reverse-hangman/shared/node/tokens';
import { localHub } from '../live/hub';
import { startNotices } from '../notices/notices';
import { openStore } from '../store/open';
import { startPush } from './push';
import { startPushService } from './testing/push-service';

const texts = new URL('../../../shared/generated/texts/', import.meta.url);
const [second, hour] = [1000, 3_600_000];
let folder, store, time, kit, service, other, site, notices;

async function start(more) {
  const parts = { documents: store.documents, now: () => time, texts, timeoutMs: 600_000 };
  const settings = { namedHosts: [service.origin], publicUrl: 'https://games.example.org' };
  const push = startPush({ ...parts, ...settings, ...more }, kit);
  notices = startNotices(store.documents, localHub, () => time, kit.logger, { pusher: push });
  const close = () => Promise.all([notices.expiring.stop(), push.job.stop()]);
  site = { ...(await host({ routes: push.routes, close }, kit)), push };
}
const restart = (more) => site.close().then(() => start(more));

beforeEach(async () => {
  folder = mkdtempSync(join(tmpdir(), 'reverse-hangman-'));
  [store, time, kit] = [await openStore(folder, null), Date.now(), testKit()];
  [service, other] = [await startPushService(), await startPushService()];
  await start();
});
afterEach(async () => {
  await site.close();
  for (const one of [service, other]) one.close();
  await store.close();
  rmSync(folder, { recursive: true });
});

const tokenOf = (id) => kit.tokens.forPlayer({ id, name: id, guest: false });
const call = (token, method, path, body) =>
  site.http[method](`/api/v1/push${path}`).set(bearer(token)).send(body);
const publicKey = async () => (await call(await tokenOf('any'), 'get', '/key')).body.publicKey;

async function subscribe(playerId, { at = service, answer, language } = {}) {
  const [token, browser] = [await tokenOf(playerId), at.browser(await publicKey(), answer)];
  const wanted = { ...browser.subscription, language };
  const { body } = await call(token, 'post', '/subscriptions', wanted).expect(201);
  return Object.assign(browser, { token, id: body.id });
}

const from = { id: 'ben', name: 'Ben $& {{game}}', guest: false };
const turn = (gameId, type = 'your-turn') => ({
  id: `${type}-${gameId}`,
  type,
  gameId,
  kind: 'ghost',
  from,
});
const gets = (pushes, count) => eventually(() => expect(pushes).toHaveLength(count));

const owedTo = async (playerId) =>
  (await store.documents('inbox').load(playerId)).value.items.flatMap(({ owed = [] }) => owed);

/** Lets time pass until a player is owed nothing. */
const settle = (playerId) =>
  eventually(async () => {
    const owed = await owedTo(playerId);
    // One that is due within 15 s may be under way.
    if (owed.every(({ dueAt }) => dueAt !== time + 15 * second))
      time = Math.max(time, ...owed.map(({ dueAt }) => dueAt));
    notices.expiring.wake();
    expect(owed).toEqual([]);
  });

test("a push is signed, encrypted, and in each browser's language", async () => {
  const browsers = [];
  for (const language of ['de-AT', 'xx']) browsers.push(await subscribe('ada', { language }));
  await notices.send('ada', turn('g1'));
  await settle('ada');

  const name = '\u2068Ben $& {{game}}\u2069';
  expect(browsers.map(({ got }) => got)).toMatchObject([
    [{ body: `Du bist dran: Ghost gegen ${name}.`, language: 'de' }],
    [
      {
        title: 'Reverse Hangman',
        body: `Your turn in Ghost against ${name}.`,
        path: 'games/g1',
        unread: 1,
        headers: { ttl: String(28 * 86_400), urgency: 'normal' },
        claims: { sub: 'https://games.example.org' },
      },
    ],
  ]);
});

test('the keys are made once, however many ask at once, and outlast a restart', async () => {
  expect(await store.isEmpty()).toBe(true);
  const keys = await Promise.all([publicKey(), publicKey(), publicKey()]);
  await restart();
  expect(new Set([...keys, await publicKey()]).size).toBe(1);
});

test('a repeat is not pushed, and the next turn is, under the same topic', async () => {
  const { got } = await subscribe('ada');
  for (const occasion of ['first', 'first', 'second', 'second']) {
    await notices.send('ada', turn('g1'), occasion);
    await settle('ada');
  }
  await notices.send('ada', turn('g2'));
  await settle('ada');
  const topics = got.map(({ headers }) => headers.topic);
  expect(topics.map((topic) => topics.indexOf(topic))).toEqual([0, 0, 2]);
});

test('a class that plays a challenge makes one push, until its maker has looked', async () => {
  const { got } = await subscribe('ada');
  async function play(pupil) {
    await notices.send(
      'ada',
      { id: 'played', type: 'challenge-played', challengeCode: 'A', from },
      pupil,
    );
    await settle('ada');
    return got.length;
  }
  expect([await play('one'), await play('two')]).toEqual([1, 1]);
  await notices.markRead('ada', {});
  expect(await play('three')).toBe(2);
});

test.each([
  [503, 5, 1],
  [429, 5, 1],
  [400, 1, 1],
  [403, 1, 1],
  [404, 1, 0],
  [410, 1, 0],
])(
  'a service that says %i is tried %i times, and %i subscription is left',
  async (answer, tries, left) => {
    const { tried, subscription } = await subscribe('ada', { answer });
    await notices.send('ada', turn('g1'));
    await settle('ada');
    expect([tried.length, (await site.push.dataOf('ada')).length]).toEqual([tries, left]);
    expect(kit.log.join()).not.toContain(new URL(subscription.endpoint).pathname);
  },
);

test('after a failure only that browser is tried again, and not at once', async () => {
  const [well, ill] = [await subscribe('ada'), await subscribe('ada', { answer: 500 })];
  await notices.send('ada', turn('g1'));
  await eventually(async () =>
    expect(await owedTo('ada')).toMatchObject([{ dueAt: time + 10 * second }]),
  );
  ill.answer = 201;
  await settle('ada');
  expect([well.tried.length, ill.tried.length, ill.got.length]).toEqual([1, 2, 1]);
});

test.each([
  ['withdrawn', () => notices.withdraw('ada', 'your-turn-g1')],
  ['read', () => notices.markRead('ada', {})],
  ['dismissed', () => notices.dismiss('ada', 'your-turn-g1')],
])('what has been %s is not tried again', async (_how, end) => {
  const { tried } = await subscribe('ada', { answer: 500 });
  await notices.send('ada', turn('g1'));
  await gets(tried, 1);
  await end();
  await settle('ada');
  expect(tried).toHaveLength(1);
});

test('a service that hangs holds up no other, ties up few sockets, and loses nothing', async () => {
  await restart({ namedHosts: [service.origin, other.origin] });
  const stuck = [];
  for (let nth = 0; nth < 3; nth++)
    stuck.push(await subscribe('ada', { at: other, answer: 'hang' }));
  for (let nth = 0; nth < 35; nth++) await notices.send('ada', turn(`g${nth}`));
  await eventually(async () => {
    expect((await owedTo('ada')).filter(({ dueAt }) => dueAt === time + 5 * second)).toHaveLength(
      5,
    );
    expect(stuck.flatMap(({ tried }) => tried)).toHaveLength(100);
  });

  const { got } = await subscribe('ada');
  await notices.send('ada', turn('last'));
  await gets(got, 1);

  for (const browser of stuck) browser.answer = 201;
  await restart({ namedHosts: [service.origin, other.origin] });
  await settle('ada');
  expect(stuck.map((browser) => browser.got.length)).toEqual([36, 36, 36]);
});

test('a request that is never answered is given up in the end', async () => {
  await restart({ timeoutMs: 20 });
  await subscribe('ada', { answer: 'hang' });
  await notices.send('ada', turn('g1'));
  await settle('ada');
  expect(kit.log.filter((line) => line.includes('A push failed'))).toHaveLength(5);
});

describe('an address that is not allowed gets no request', () => {
  afterEach(() => expect(other.requests).toBe(0));

  test('if it is subscribed', async () => {
    const { subscription } = other.browser(await publicKey());
    await call(await tokenOf('ada'), 'post', '/subscriptions', subscription).expect(403);
    await notices.send('ada', turn('g1'));
    await settle('ada');
  });

  test('if the host no longer names it', async () => {
    await restart({ namedHosts: [other.origin] });
    await subscribe('ada', { at: other });
    await restart();
    await notices.send('ada', turn('g1'));
    await settle('ada');
  });

  test('if a service redirects to it', async () => {
    const browser = await subscribe('ada', { answer: 307 });
    browser.location = other.origin;
    await notices.send('ada', turn('g1'));
    await settle('ada');
    expect(browser.tried).toHaveLength(1);
  });
});

describe('a player who is on the site', () => {
  const watch = () => notices.feed('', { id: 'ada', player: { id: 'ada' }, send: () => undefined });

  test('gets no push but the warning that they have not read', async () => {
    const { got } = await subscribe('ada');
    await watch();
    for (const type of ['your-turn', 'time-low']) await notices.send('ada', turn('g1', type));
    await settle('ada');
    expect(got).toMatchObject([{ tag: 'time-low-g1', headers: { urgency: 'high' } }]);
  });

  test('gets it after all if they were just leaving', async () => {
    const { got } = await subscribe('ada');
    const leave = await watch();
    await notices.send('ada', turn('g1'));
    await eventually(async () => expect(await owedTo('ada')).toMatchObject([{ hasWaited: true }]));
    await leave();
    await settle('ada');
    expect(got).toHaveLength(1);
  });
});

describe('a subscription', () => {
  test('belongs to the last who made it, and only they can end it', async () => {
    const { subscription, id, got, token } = await subscribe('ada');
    const cats = await tokenOf('cat');
    await call(cats, 'post', '/subscriptions', subscription).expect(201);
    await call(token, 'delete', `/subscriptions/${id}`).expect(204);
    for (const playerId of ['ada', 'cat']) {
      await notices.send(playerId, turn(playerId));
      await settle(playerId);
    }
    expect(got).toMatchObject([{ path: 'games/cat' }]);
    await call(cats, 'delete', `/subscriptions/${id}`).expect(204);
    expect(await site.push.dataOf('cat')).toEqual([]);
  });

  test('ends with its session, even for a push that is owed', async () => {
    const [gone, kept] = [await subscribe('ada', { answer: 500 }), await subscribe('ada')];
    await notices.send('ada', turn('g1'));
    await gets(gone.tried, 1);
    kit.tokens.revoke([sessionKey((await kit.tokens.read(gone.token)).sessionId)]);
    await notices.send('ada', turn('g2'));
    await settle('ada');
    expect([gone.tried.length, kept.got.length]).toEqual([1, 2]);
  });

  test('is removed with its account, and when its token expires', async () => {
    for (const playerId of ['ada', 'cat']) await subscribe(playerId);
    await site.push.onChange({ playerId: 'ada', becomes: null });
    expect(await store.documents('subscription').count()).toBe(1);
    time += 366 * 24 * hour;
    site.push.job.wake();
    await eventually(async () => expect(await store.documents('subscription').count()).toBe(0));
  });

  test('makes way for a newer one at the limit, and is exported without its secrets', async () => {
    const ids = [];
    while (ids.length <= limits.pushSubscriptions) ids.unshift((await subscribe('ada')).id);
    const rest = {
      service: new URL(service.origin).host,
      language: 'en',
      createdAt: new Date(time).toISOString(),
    };
    expect(await site.push.dataOf('ada')).toEqual(ids.slice(0, -1).map((id) => ({ id, ...rest })));
  });

  test.each([
    [
      'a key that is off the curve',
      ({ keys }) => ({ keys: { ...keys, p256dh: 'B'.padEnd(87, 'A') } }),
    ],
    ['a short secret', ({ keys }) => ({ keys: { ...keys, auth: 'abc' } })],
    ['a long address', ({ endpoint }) => ({ endpoint: endpoint.padEnd(2049, 'a') })],
    ['a path for a language', () => ({ language: '../en' })],
  ])('is refused with %s', async (_fault, spoil) => {
    const { subscription } = service.browser(await publicKey());
    const body = { ...subscription, ...spoil(subscription) };
    await call(await tokenOf('ada'), 'post', '/subscriptions', body).expect(400);
  });
});
