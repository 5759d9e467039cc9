import { eventually } from '@reverse-hangman/shared/node/testing/kit';
import { guests, watch } from '../testing/sockets';
import { nextGameOf, openArena } from '../testing/tournaments';
import { at, startFleet } from './testing/fleet';

const fleet = await startFleet();
const replicas = await Promise.all([fleet.startReplica(), fleet.startReplica()]);

test('replicas are killed as they score and pair, and each game is made and counted once', async () => {
  const people = await guests(
    replicas[0].url,
    ...Array.from({ length: 12 }, (_name, nth) => `Guest ${nth}`),
  );
  const { code, path } = await openArena(people);
  const played = new Map(people.map(({ id }) => [id, []]));

  /** Waits until all have a new game and one notice of it. */
  const allPaired = (replica) =>
    Promise.all(
      people.map(async (person) => {
        const [player, own] = [at(replica, person), played.get(person.id)];
        const game = await nextGameOf(player, path, own.at(-1));
        own.push(game);
        expect((await player.get('/notices')).body.items).toMatchObject([
          { type: 'paired', gameId: game.id },
        ]);
      }),
    );
  const resignAll = (replica) =>
    Promise.all(
      people.map(async (person) => {
        const game = played.get(person.id).at(-1);
        if (game.yourSeats[0] === 1) await at(replica, person).play(game, { type: 'resign' });
      }),
    );

  await allPaired(replicas[1]);
  await resignAll(replicas[0]);
  await replicas[0].kill('SIGKILL');
  replicas[0] = await fleet.startReplica();

  await allPaired(replicas[1]);
  const line = await watch(at(replicas[1], people[0]), { me: true });
  const last = line.all('notices').at(-1).items[0].gameId;
  const isPaired = ({ items }) => items?.some(({ gameId }) => gameId !== last);
  const paired = new Promise((resolve) =>
    line.socket.on('message', (text) => isPaired(JSON.parse(text)) && resolve()),
  );
  await resignAll(replicas[1]);
  await paired;
  await Promise.all(replicas.map((replica) => replica.kill('SIGKILL')));

  const survivor = await fleet.startReplica();
  await allPaired(survivor);
  for (const person of people)
    await at(survivor, person).send('delete', `${path}/players`).expect(204);
  await resignAll(survivor);

  for (const person of people) {
    const games = played
      .get(person.id)
      .map(({ id, yourSeats }) => ({ gameId: id, outcome: ['win', 'loss'][yourSeats[0]] }));
    await eventually(async () =>
      expect((await at(survivor, person).get(path)).body).toMatchObject({
        code,
        you: { games, gameId: null },
      }),
    );
    expect((await at(survivor, person).get('/games')).body.items).toEqual([]);
  }
});
