import { eventually } from '@reverse-hangman/shared/node/testing/kit';
import { answers, open } from '../../testing/page';
import {
  clock,
  guesses,
  guest,
  lobby,
  localMatch,
  named,
  onlineMatch,
  password,
  recorded,
  serveHere,
  word,
} from '../../testing/set-up';

const { url } = await serveHere();

const replayOf = (game, move = 0) => `${url}/games/${game.id}/replay?move=${move}`;

test('rock, paper, scissors made through the API opens and plays', async () => {
  const ann = await guest(url, 'Ann');
  await ann.start({ kind: 'rock-paper-scissors', settings: {} });
  const page = await open(`${url}/my-games`, { as: ann });
  await page.follow(/Rock, paper, scissors on this device/);
  await page.sees('Player 1, choose');
  await page.press('Scissors');
  await page.sees('Player 2, choose');
  await page.press('Paper');
  await page.seesIn('status', undefined, 'Player 1: Scissors. Player 2: Paper.');
  await page.sees('Player 1 wins!');
});

test('a long list of games comes in pages', async () => {
  const { player } = await localMatch(url);
  for (let count = 0; count < 10; count++)
    await player.start({ kind: 'odds-and-evens', settings: {} });
  const page = await open(`${url}/my-games`, { as: player });
  const games = () => page.getAllByRole('link', { name: /^Go on/ });
  await page.findByRole('button', { name: 'Show more' });
  expect(games()).toHaveLength(10);
  await page.press('Show more');
  await page.until(() => expect(page.text()).not.toContain('Show more'));
  expect(games()).toHaveLength(11);
});

test('a profile shows the record of public games alone, and no words', async () => {
  const { players, path } = await lobby(url, ['Ann', 'Bob'], { visibility: 'public' });
  const [ann, bob] = players;
  const match = { id: (await ann.post(`${path}/start`)).body.gameId };
  await ann.play(match, word('planet'));
  await bob.play(match, guesses('eatn'), word('clock'));
  await ann.play(match, guesses(clock.goalUnhurt), { type: 'continue' }, guesses('xyz'));
  for (const game of [match, await ann.finish(await ann.start())]) await recorded(ann, game);
  await ann.post('/accounts', { name: 'Ann', password }).expect(201);

  const page = await open(`${url}/players/${ann.id}`);
  await page.sees('Points scored a round 10 From 1 round as guesser.');
  const card = await page.findByRole('link', { name: /Ann. won.*10 – 0/ });
  expect(page.text()).not.toMatch(/planet|clock/);
  await page.user.click(card);
  await page.sees('Press play');
});

describe('a replay', () => {
  test('tells of a clock that ran out, and of a resignation', async () => {
    const { players, game } = await onlineMatch(url, ['Ann', 'Bob'], { moveSeconds: 2 });
    const [ann] = players;
    await ann.play(game, word('clock'));
    await eventually(async () => expect((await ann.game(game.id)).view.round).toBe(2));
    await recorded(ann, await ann.play(game, { type: 'resign' }));

    const page = await open(replayOf(game, 2), { as: ann });
    await page.sees(`${named('Bob')} ran out of time. ${named('Bob')} scores 0 points.`);
    await page.press('Next move');
    await page.sees(`You resigned. ${named('Bob')} wins!`);
  });

  test('that is missing says why, and one on its way appears by itself', async () => {
    const { player, game } = await localMatch(url);
    const page = await open(replayOf({ id: 'no-such-game' }));
    await page.seesHeading('No such game');
    await page.goto(replayOf(game));
    await page.seesHeading('Still being played');

    await player.play(game, { type: 'resign', seat: 0 });
    const mend = page.intercept(/\/history\//, answers.problem(404, 'not-found'));
    await page.goto(replayOf(game, 1));
    await page.seesHeading('The ink is still wet');
    mend();
    await page.sees('Player 1 resigned.');
  });

  test("of today's challenge is shown to its player alone", async () => {
    const ann = await guest(url, 'Ann');
    const game = await ann.finish((await ann.post('/daily/reverse-hangman')).body);
    await recorded(ann, game);
    await (await open(replayOf(game))).seesHeading('No peeking');

    const page = await open(`${url}/my-games`, { as: ann });
    await page.follow(/Daily word of \w+ \d+, \d{4}/);
    await page.user.selectOptions(await page.findByLabelText('Jump to'), 'End');
    await page.findAllByText(/You score \d points?\.$/);
  });
});
