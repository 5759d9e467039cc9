// Every answer of the routes of tournaments, and the list of public games.
import { limits } from '@reverse-hangman/shared/limits';
import { eventually } from '@reverse-hangman/shared/node/testing/kit';
import { nextGameOf, openArena } from '../../testing/tournaments';

export async function tournaments(visit) {
  const [ada, ben] = [await visit.account('Arena Ada'), await visit.account('Arena Ben')];
  const guest = await visit.guest();
  await guest.post('/tournaments', { kind: 'ghost', minutes: 5, visibility: 'public' });
  const { path } = await openArena([ada, ben], { visibility: 'public', title: 'Friday' });
  await guest.post(`${path}/players`);
  const game = await nextGameOf(ada, path);
  await eventually(async () =>
    expect((await guest.get('/public-games')).body.items).toContainEqual(
      expect.objectContaining({ id: game.id }),
    ),
  );
  await ben.get('/notices');
  await ben.send('delete', `${path}/players`);
  await ben.play(game, { type: 'resign' });
  await eventually(async () => expect((await ada.get(path)).body.you.points).toBe(2));
  for (const address of [
    `${path}/results`,
    '/tournaments',
    '/tournaments?mine=true',
    '/accounts/me/data',
  ])
    await ada.get(address);
  for (const who of [ben, ada]) await who.send('delete', path);
}

/** One ends early when its word list has gone. */
export async function closedTournaments(visit) {
  const [ada, ben] = [await visit.guest(), await visit.guest()];
  const list = (await ada.post('/dictionaries?language=en', 'planet, comet')).body;
  const ended = await openArena([ada], { settings: { dictionary: list.id } });
  await ada.send('delete', `/dictionaries/${list.id}`);
  await eventually(() => ben.post(`${ended.path}/players`).expect(409));

  const full = await openArena([ada], { waitMinutes: 60 });
  const join = async () => (await visit.guest()).post(`${full.path}/players`);
  for (let count = 0; count < limits.tournamentPlayers; count += 50)
    await Promise.all(Array.from({ length: 50 }, join));
}
