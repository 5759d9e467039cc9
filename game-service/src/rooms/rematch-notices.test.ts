import { followPlayers } from './player-changes';
import { ada, ben, cat, openSite } from './testing/site';

const kind = 'rock-paper-scissors';
let site, code, gameId;

beforeEach(async () => {
  site = openSite();
  ({ code } = await site.here.create(ada, { kind, settings: {}, visibility: 'private' }));
  for (const player of [ben, cat]) await site.here.join(code, player);
  ({ gameId } = await site.here.start(code, ada));
  await site.here.engine.move(gameId, ada, { type: 'resign' });
});
afterEach(() => site.close());

const noticesOf = (...players) => Promise.all(players.map(({ id }) => site.notices.of(id)));

test('the other side hears of a wish for a rematch, though it has left the page', async () => {
  const closeSocket = await site.connect(code, ben);
  await closeSocket();
  await site.there.rematch(code, ada);
  expect(await noticesOf(ada, ben, cat)).toMatchObject([
    [],
    [{ type: 'rematch', kind, roomCode: code, gameId, from: ada }],
    [],
  ]);
});

test.each([
  ['the rematch begins', () => site.here.rematch(code, ben)],
  ['the host changes the room', () => site.here.edit(code, ada, { visibility: 'public' })],
  ['its reader leaves', () => site.here.remove(code, ben, 'ben')],
  ['the one who asked leaves', () => site.here.remove(code, ada, 'ada')],
  [
    'the one who asked is deleted',
    () => followPlayers(site.here.rooms, site.here.keeper)({ playerId: 'ada', becomes: null }),
  ],
  ['the room closes', () => site.pass(30 * 60_000)],
])('the notice is withdrawn when %s', async (_what, happen) => {
  await site.here.rematch(code, ada);
  await happen();
  expect(await noticesOf(ada, ben, cat)).toEqual([[], [], []]);
});
