import { eventually } from '@reverse-hangman/shared/node/testing/kit';
import { guesses, visitor } from '../testing/players';
import { serveHere } from '../testing/server';
import { account, gather } from '../testing/sockets';

let url, robo;
beforeAll(async () => {
  ({ url } = await serveHere());
  robo = await account(url, 'Robo', { bot: true });
});

/** The inviter's word is guessed at once, and then the inviter gives up. */
async function slowGame(loser, winner) {
  const terms = { kind: 'reverse-hangman', days: 3, rated: true, to: winner.id, word: 'clock' };
  const { id } = (await loser.post('/invitations', terms).expect(201)).body;
  const game = (await winner.post(`/invitations/${id}/accept`).expect(201)).body;
  await winner.play(game, guesses('z'));
  return loser.play(game, { type: 'resign' });
}

const ratingNoticesOf = async (who) =>
  (await who.get('/notices')).body.items.filter(({ type }) => type === 'rating');

test('a rated slow game moves the slow rating, and its notice says which', async () => {
  const [ada, ben] = [await account(url, 'Ada'), await account(url, 'Ben')];
  const game = await slowGame(ada, ben);
  await eventually(async () =>
    expect(await ratingNoticesOf(ben)).toMatchObject([{ gameId: game.id, slow: true }]),
  );
  const { account: profile, games } = (await ben.get('/accounts/me/data')).body;
  expect(profile.ratings).toMatchObject({ slow: { games: 1 }, 'reverse-hangman': { games: 0 } });
  expect(games).toMatchObject([{ id: game.id, days: 3 }]);
});

test('a bot is marked in its seat, and beating it earns a person nothing', async () => {
  const cat = await account(url, 'Cat');
  const game = await slowGame(robo, cat);
  expect(game.seats.map(({ players: [{ bot }] }) => bot)).toEqual([true, undefined]);
  await eventually(async () => expect(await ratingNoticesOf(robo)).toHaveLength(1));
  expect((await cat.get(`/history/${game.id}`)).body.ratingChanges).toMatchObject([
    { playerId: robo.id },
  ]);
});

test("a bot is marked in a room, and in a challenge's table, CSV and preview", async () => {
  const dan = await account(url, 'Dan');
  expect((await gather([dan, robo])).players).toMatchObject([{}, { name: 'Robo', bot: true }]);

  const send = async (maker) =>
    (await maker.post('/challenges', { kind: 'hangman', words: [{ word: 'owl' }] })).body.code;
  const code = await send(dan);
  await robo.play((await robo.post(`/challenges/${code}/games`)).body, guesses('owl'));
  const results = `/challenges/${code}/results`;
  expect((await dan.get(results)).body.items).toMatchObject([{ player: { bot: true } }]);
  expect((await dan.get(`${results}?format=csv`)).text).toContain(',Robo (bot),');
  expect((await visitor(url).get(`/challenges/${await send(robo)}/preview`)).text).toContain(
    'Robo (bot) has sent you a word',
  );
});

test("a bot's daily challenge is not among the day's results", async () => {
  const eve = await account(url, 'Eve');
  const countsFor = async (who) =>
    (await who.get('/daily')).body.items[0].results.map(({ count }) => count);
  for (const who of [robo, eve]) {
    const { body: game } = await who.post('/daily/reverse-hangman');
    await who.finish(game);
    expect(await countsFor(who)).toEqual(who.bot ? [] : [1]);
    await eventually(() => who.get(`/history/${game.id}`).expect(200));
  }
  expect(await countsFor(robo)).toEqual([1]);
});
