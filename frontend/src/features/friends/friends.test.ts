import { answers, open } from '../../testing/page';
import { account, guest, lobby, named, serveHere } from '../../testing/set-up';

const { url } = await serveHere();

const statusesOf = async (player) =>
  (await player.get('/friends')).body.items.map(({ status }) => status);

test('a visitor is told what an account brings, and a guest can lift a block', async () => {
  await (await open(`${url}/friends`)).sees('With an account, you can find your friends');
  const [gus, pest] = [await guest(url, 'Gus'), await guest(url, 'Pest')];
  await gus.send('put', `/blocks/${pest.id}`).expect(200);
  const page = await open(`${url}/friends`, { as: gus });
  await page.press('Unblock');
  await page.sees('is no longer blocked.');
  expect((await gus.get('/blocks')).body.items).toEqual([]);
});

test('a request whose answer is lost shows all the same, and can be taken back', async () => {
  const [ada] = [await account(url, 'Ada'), await account(url, 'Adam')];
  const page = await open(`${url}/friends`, { as: ada });
  await page.fill('Find a player by name', 'zz');
  await page.sees('No other name begins with');
  await page.fill('Find a player by name', 'ad');
  page.intercept(/^PUT .*friends/, answers.lost, { once: true });
  await page.press('Add friend');
  await page.seesIn('region', 'You have asked', 'Adam');

  await page.fill('Find a player by name', '');
  await page.until(() => expect(page.queryByRole('list', { name: 'Players found' })).toBeNull());
  await page.press('Take back');
  await page.sees('is taken back');
  expect(await statusesOf(ada)).toEqual([]);
});

test('a profile asks, hears the answer, removes and blocks', async () => {
  const [ben, cat] = [await account(url, 'Ben'), await account(url, 'Cat')];
  const page = await open(`${url}/players/${cat.id}`, { as: ben });
  await page.press('Add friend');
  await page.sees('You have asked to be friends.');
  await cat.send('put', `/friends/${ben.id}`).expect(200);
  await page.sees('You are friends.');

  await page.press(`More about ${named('Cat')}`);
  await page.press('Remove friend');
  await page.sees('is no longer your friend.');
  await page.press(`More about ${named('Cat')}`);
  await page.press('Block');
  await page.sees('You have blocked this player.');
  expect(page.queryByRole('link', { name: 'Invite' })).toBeNull();

  const cats = await open(`${url}/players/${ben.id}`, { as: cat });
  await cats.press('Add friend');
  await cats.sees(`You cannot ask ${named('Ben')}.`);
});

test("a host blocks a guest, whom the next room's door turns away whatever its password", async () => {
  const {
    players: [ann, bob],
    code,
    path,
  } = await lobby(url, ['Ann', 'Bob']);
  const page = await open(url + path, { as: ann });
  await page.press(/Bob/);
  await page.press('Block and remove');
  await page.until(() => expect(page.text()).not.toContain('Bob'));
  expect((await ann.get('/blocks')).body.items).toMatchObject([{ player: { name: 'Bob' } }]);
  await ann.send('delete', `/rooms/${code}/players/${ann.id}`);

  const { body: room } = await ann.post('/rooms', { kind: 'hangman', password: 'sesame' });
  const bobs = await open(`${url}/rooms/${room.code}`, { as: bob });
  await bobs.fill(/password/i, 'sesame');
  await bobs.press('Join the room');
  await bobs.sees('You cannot join this room.');
});
