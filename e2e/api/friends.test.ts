import { randomUUID } from 'node:crypto';
import { eventually } from '@reverse-hangman/shared/node/testing/kit';
import { guest, guesses, word } from '../testing/players';
import { serveHere } from '../testing/server';
import { account, begin, gather, watch } from '../testing/sockets';

const { url } = await serveHere();

const newAccount = (fields) =>
  account(url, `P${randomUUID().replace(/\D/g, '').slice(0, 12)}`, fields);
const ask = (one, other) => one.send('put', `/friends/${other.id}`);
const block = (one, other) => one.send('put', `/blocks/${other.id}`).expect(200);
const rowsOf = async (one) => (await one.get('/friends').expect(200)).body.items;
const noticesOf = async (one) => (await one.get('/notices')).body.items.map(({ type }) => type);

async function twoFriends() {
  const [ada, ben] = [await newAccount(), await newAccount()];
  await ask(ada, ben).expect(200);
  await ask(ben, ada).expect(200);
  return [ada, ben];
}

test('only a friend sees that a player is online, and in which game', async () => {
  const [[ada, ben], cat] = [await twoFriends(), await newAccount()];
  await ask(cat, ben);
  expect(await rowsOf(ada)).toMatchObject([{ online: false, gameId: null }]);
  await watch(ben, { me: true });
  const { game } = await begin([ben, await guest(url)]);
  expect(await rowsOf(ada)).toMatchObject([{ online: true, gameId: game.id }]);
  expect(await rowsOf(cat)).toMatchObject([{ status: 'asked', online: false, gameId: null }]);
});

test.each([
  [
    'in a room with a password',
    async (ben) => begin([ben, await guest(url)], { password: 'sesame' }),
  ],
  [
    'of the day',
    (ben) => ben.post('/daily/reverse-hangman').expect(({ ok }) => expect(ok).toBe(true)),
  ],
  [
    'of a challenge',
    async (ben) => {
      const request = { kind: 'hangman', words: [{ word: 'clock' }] };
      const { code } = (await (await guest(url)).post('/challenges', request)).body;
      expect((await ben.post(`/challenges/${code}/games`)).ok).toBe(true);
    },
  ],
  [
    'in private with somebody who has blocked the reader',
    async (ben, ada) => {
      const gus = await guest(url);
      await block(gus, ada);
      await begin([ben, gus]);
    },
  ],
])("a friend's game %s is not shown", async (_where, play) => {
  const [ada, ben] = await twoFriends();
  await play(ben, ada);
  expect(await rowsOf(ada)).toMatchObject([{ gameId: null }]);
});

test('the score follows from the history, as each of the two sees it', async () => {
  const [ada, ben] = await twoFriends();
  const { game } = await begin([ada, ben]);
  await ada.play(game, word('clock'));
  await ben.play(game, guesses('z'), { type: 'resign' });
  await eventually(async () =>
    expect(await rowsOf(ada)).toMatchObject([{ score: { wins: 1, draws: 0, losses: 0 } }]),
  );
  expect(await rowsOf(ben)).toMatchObject([{ score: { wins: 0, draws: 0, losses: 1 } }]);
});

test('a blocked guest loses their invitation, and can neither invite nor join, until unblocked', async () => {
  const [ada, gus, cat] = [await newAccount(), await guest(url), await guest(url)];
  const invite = () => gus.post('/invitations', { kind: 'reverse-hangman', days: 1, to: ada.id });
  await invite().expect(201);
  const { code } = await gather([ada]);
  await block(ada, gus);

  expect([(await ada.get('/invitations')).body.items, await noticesOf(ada)]).toEqual([[], []]);
  for (const { status, body } of [await invite(), await gus.post(`/rooms/${code}/players`)]) {
    expect(status).toBe(403);
    expect(body.detail).not.toMatch(/block/);
  }
  await cat.post(`/rooms/${code}/players`).expect(200);
  await ada.send('delete', `/blocks/${gus.id}`).expect(204);
  await gus.post(`/rooms/${code}/players`).expect(200);
});

test("a blocked player's wish for a rematch makes no notice", async () => {
  const [ada, ben] = await twoFriends();
  const { game, room } = await begin([ada, ben]);
  await ada.play(game, { type: 'resign' });
  await block(ada, ben);
  await ben.post(`/rooms/${room.code}/rematch`).expect(200);
  expect(await noticesOf(ada)).toEqual([]);
});

test('the queue refuses a bot', async () => {
  const robo = await newAccount({ bot: true });
  await robo.post('/queue', { kind: 'reverse-hangman' }).expect(403);
});

test("an account's data has its friends and its own blocks, but not who has blocked it", async () => {
  const [[ada, ben], cat, dan] = [await twoFriends(), await newAccount(), await newAccount()];
  await block(ada, cat);
  await block(dan, ada);
  const { text } = await ada.get('/accounts/me/data').buffer(true).expect(200);
  expect(JSON.parse(text)).toMatchObject({
    friends: [{ player: { id: ben.id }, status: 'friend' }],
    blocks: [{ player: { id: cat.id } }],
  });
  expect(text).not.toContain(dan.id);
});
