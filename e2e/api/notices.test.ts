import { visitor } from '../testing/players';
import { serveHere } from '../testing/server';
import { begin, guests, watch } from '../testing/sockets';

const { url } = await serveHere();

const noticesOf = async (player) => (await player.get('/notices').expect(200)).body.items;

async function askForRematch() {
  const [ada, ben] = await guests(url, 'Ada', 'Ben');
  const line = await watch(ben, { me: true });
  const { room, game } = await begin([ada, ben]);
  await ben.play(game, { type: 'resign' });
  await ada.post(`/rooms/${room.code}/rematch`, {}).expect(200);
  const { items } = await line.gets({
    type: 'notices',
    items: [{ type: 'rematch', roomCode: room.code, gameId: game.id, from: { name: 'Ada' } }],
  });
  return { ada, ben, line, notice: items[0] };
}

test('a wish for a rematch reaches the opponent by socket, by REST and on a new socket', async () => {
  const { ada, ben, line, notice } = await askForRematch();
  expect([await noticesOf(ada), await noticesOf(ben)]).toEqual([[], [notice]]);
  await (await watch(ben, { me: true })).gets({ type: 'notices', items: [notice] });

  const accepted = await ben.post(`/rooms/${notice.roomCode}/rematch`, { after: notice.gameId });
  expect(accepted.body.status).toBe('playing');
  await line.gets({ type: 'notices', items: [] });
});

test('a notice is dismissed by its own player alone', async () => {
  const { ada, ben, line, notice } = await askForRematch();
  await ada.send('delete', `/notices/${notice.id}`).expect(204);
  expect(await noticesOf(ben)).toEqual([notice]);
  await ben.send('delete', `/notices/${notice.id}`).expect(204);
  await line.gets({ type: 'notices', items: [] });
});

test('there are no notices without a token', async () => {
  await visitor(url).get('/notices').expect(401);
  const line = await watch(visitor(url), { me: true });
  await line.gets({ type: 'error', code: 'unauthenticated', subject: { me: true } });
});
