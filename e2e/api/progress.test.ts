import { progressSchema } from '@reverse-hangman/shared/contracts/progress';
import { eventually } from '@reverse-hangman/shared/node/testing/kit';
import { beginParty } from '../testing/parties';
import { guest, guesses, visitor, word } from '../testing/players';
import { serveHere } from '../testing/server';
import { account, begin, guests } from '../testing/sockets';

const { url } = await serveHere();
const resign = { type: 'resign' };

const read = async (reader, { id }) =>
  (await reader.get(`/coach/progress?player=${id}`).expect(200)).body;

const settled = (reader, player, count) =>
  eventually(async () => {
    const progress = await read(reader, player);
    expect([progress.games.length, progress.waiting]).toEqual([count, 0]);
    return progress;
  });

async function seated(players, options) {
  const { game } = await begin(players, options);
  const [wordmaster, guesser] = game.seats.map((team) =>
    players.find(({ id }) => id === team.players[0].id),
  );
  return { game, wordmaster, guesser };
}

/** With hazy or lazy left, the guesser crosses out the A. The wordmaster never gets to guess. */
async function blunder(players, options) {
  const { game, wordmaster, guesser } = await seated(players, options);
  await wordmaster.play(game, word('hazy'));
  await guesser.play(
    game,
    guesses('zbcdefgijmnoprstuwk'),
    { type: 'continue' },
    guesses('qvxa'),
    resign,
  );
  return { game, wordmaster, guesser };
}

test("a player's progress agrees with the review, names no word, and shows others only public games", async () => {
  const { game, wordmaster, guesser } = await blunder(await guests(url, 'Ada', 'Ben'));
  const progress = await settled(guesser, guesser, 1);
  const { accuracy } = (await guesser.get(`/games/${game.id}/analysis`)).body;
  expect(progressSchema.parse(progress)).toEqual(progress);
  expect(progress.games[0]).toMatchObject({ gameId: game.id, accuracy: accuracy[1] });
  expect(progress.mistakes).toContainEqual({ kind: 'likely-letter', count: expect.any(Number) });
  expect(JSON.stringify(progress)).not.toMatch(/hazy|lazy/);
  await settled(wordmaster, wordmaster, 0);
  for (const other of [wordmaster, visitor(url)])
    expect(await read(other, guesser)).toEqual({ games: [], mistakes: [], waiting: 0 });

  const open = await blunder(await guests(url, 'Cy', 'Di'), { visibility: 'public' });
  await settled(visitor(url), open.guesser, 1);
});

test("an account takes over a guest's progress, and has it in its data", async () => {
  const { game, guesser } = await blunder(await guests(url, 'Eve', 'Flo'));
  const meg = await account(url, 'Meg');
  await meg.post('/accounts/me/guests', { token: guesser.token }).expect(204);
  const { games } = await settled(meg, meg, 1);
  expect(games[0].gameId).toBe(game.id);
  expect((await meg.get('/accounts/me/data')).body.coachedGames).toEqual(games);
});

test("today's daily counts for its player alone", async () => {
  const ada = await guest(url);
  await ada.finish((await ada.post('/daily/reverse-hangman')).body);
  await settled(ada, ada, 1);
  expect((await read(await guest(url), ada)).games).toEqual([]);
});

test("a party's board is not reviewed while it is sealed", async () => {
  const [host, ada, ben] = await guests(url, 'Host', 'Gus', 'Hal');
  const party = await beginParty([host, ada, ben], { kind: 'reverse-hangman' });
  await party.reaches({ phase: 'guessing' });
  await party.board(ben);
  await ada.finish(await party.board(ada));
  await eventually(async () =>
    expect(await read(ada, ada)).toMatchObject({ games: [], waiting: 1 }),
  );
  await host.post(`${party.path}/reveal`, {}).expect(200);
  await settled(ada, ada, 1);
});

test('a mistake can be retried though no review was opened', async () => {
  const { game, wordmaster, guesser } = await seated(await guests(url, 'Ida', 'Jo'));
  await wordmaster.play(game, word('quiz'));
  await guesser.play(game, guesses('qzabcdefghjklmnoprs'), { type: 'bank' }, resign);
  const { puzzle } = await eventually(async () => {
    const { body } = await guesser.get('/puzzles/mistakes').expect(200);
    expect(body.left).toBeGreaterThan(0);
    return body;
  });
  expect(puzzle.view.pattern).toEqual(['q', null, null, 'z']);
});
