import { eventually } from '@reverse-hangman/shared/node/testing/kit';
import { startPushService } from '../../game-service/src/push/testing/push-service';
import { guest, guesses, word } from '../testing/players';
import { stopWithFile } from '../testing/processes';
import { watch } from '../testing/sockets';
import { at, startFleet } from './testing/fleet';

const [fleet, service] = await Promise.all([startFleet(), startPushService()]);
stopWithFile(service.close);
const startReplica = () => fleet.startReplica({ PUSH_HOSTS: service.origin });

const occasionOf = ({ id, tag, at }) => `${id ?? tag} ${at}`;
const noticesOf = async (player) => (await player.get('/notices').expect(200)).body.items;

test('each notice arrives once, in the inbox, on the socket and by push, across kill -9', async () => {
  const [one, two] = await Promise.all([startReplica(), startReplica()]);
  const [ada, ben, cat] = await Promise.all(
    ['Ada', 'Ben', 'Cat'].map((name) => guest(one.url, name)),
  );
  // Ben is away, and has a phone. Cat is on the site.
  const phone = await service.subscribe(at(two, ben));
  const line = await watch(at(two, cat), { me: true });

  const gameIds = new Map([
    [ben, []],
    [cat, []],
  ]);
  const turnsOf = async (player, replica) =>
    (await noticesOf(at(replica, player))).filter(({ type }) => type === 'your-turn');

  /** Begins slow games, and gives the moves that make it the other's turn in each. */
  async function begin(count, ...replicas) {
    const moves = [];
    for (const [player, ids] of gameIds) {
      for (let nth = 0; nth < count; nth++) {
        const replica = replicas[nth % replicas.length];
        const offer = { kind: 'reverse-hangman', days: 1 };
        const { id } = (await at(replica, ada).post('/invitations', offer).expect(201)).body;
        const { body: game } = await at(replica, player)
          .post(`/invitations/${id}/accept`)
          .expect(201);
        ids.push(game.id);
        moves.push(() => at(replica, ada).play(game, word('clock')));
      }
    }
    return moves;
  }
  const makeAll = (moves) => Promise.all(moves.map((move) => move()));

  // Both replicas take moves, and both look for pushes to send.
  await makeAll(await begin(4, one, two));
  await eventually(() => expect(phone.got).toHaveLength(4));

  // One dies as soon as it has answered, with its events half handled.
  phone.answer = 'hang';
  await makeAll(await begin(4, one));
  await one.kill('SIGKILL');
  await eventually(async () => expect(await turnsOf(cat, two)).toHaveLength(8));
  const turns = (await turnsOf(cat, two)).map(occasionOf);
  await line.gets({ type: 'notices', items: await noticesOf(at(two, cat)) });
  const heard = line.all('notices').flatMap(({ items }) => items.map(occasionOf));
  expect([...new Set(heard)].sort()).toEqual(turns.toSorted());

  // The other dies while the push service keeps it waiting, and after Cat has dismissed one.
  const [dismissed, ...others] = await turnsOf(cat, two);
  await at(two, cat).send('delete', `/notices/${dismissed.id}`).expect(204);
  await eventually(() => expect(phone.tried.length).toBeGreaterThan(4));
  await two.kill('SIGKILL');
  phone.answer = 201;
  const [three, four] = await Promise.all([startReplica(), startReplica()]);
  await at(four, cat).play({ id: dismissed.gameId }, guesses('z'));

  await eventually(() => expect(phone.got.length).toBeGreaterThanOrEqual(8));
  const bens = await turnsOf(ben, three);
  expect(bens.map(({ gameId }) => gameId).sort()).toEqual(gameIds.get(ben).toSorted());
  // The outage has put their deadlines off.
  for (const notice of others)
    notice.deadline = (await at(four, cat).get(`/games/${notice.gameId}`)).body.deadline;
  expect(await turnsOf(cat, four)).toEqual(others);
  await Promise.all([three.kill(), four.kill()]);
  expect(phone.got.map(occasionOf).sort()).toEqual(bens.map(occasionOf).sort());
  // What was sent again would have replaced itself, had the service taken it the first time.
  expect(new Set(phone.tried.map(({ headers }) => headers.topic)).size).toBe(8);
  expect(JSON.stringify([phone.tried, line.received])).not.toContain('clock');
});
