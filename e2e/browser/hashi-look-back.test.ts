import { guest, joinByApi, named, recorded, serveHere } from '../../frontend/src/testing/set-up';
import { ponder, reaches, solving } from '../testing/hashi';
import { expectFailedRequests, screens, visit, visitAs } from './testing/browser';
import { expectAccessible, expectNoScrolling } from './testing/checks';
import { boardIdOn, build } from './testing/hashi';
import { field, gameOf, link } from './testing/online';
import { button, press, sees, seesHeading } from './testing/player';

const server = await serveHere();

const bridge = (from, to, count) => ({ type: 'bridge', from: [from, 0], to: [to, 0], count });
const boardId = '5x1m2:2a3a1';
const solution = [bridge(0, 2, 2), bridge(2, 4, 1)];
const seesBridges = (page, bridges) =>
  page.getByRole('img', { name: new RegExp(`and ${bridges} bridges?$`) }).waitFor();

test('the daily board has a try, a streak and a chart of its own, and is kept from others', async () => {
  expectFailedRequests(/status of 40[34]/);
  const ann = await guest(server.url, 'Ann');
  const page = await visitAs(ann, '/', screens.phone);
  await press(link(page, /^Daily board/));
  await sees(page, 'Next board in');
  await expectAccessible(page);
  await press(button(page, "Play today's board"));
  await page.getByRole('application', { name: '12×12' }).waitFor();

  const game = gameOf(page);
  const [last, ...others] = solving(await boardIdOn(page));
  const { view } = await ann.play(game, others);
  await page
    .locator('[data-bridge]')
    .nth(others.length - 1)
    .waitFor({ state: 'attached' });
  await ponder(view);
  await build(page, [last]);
  await sees(page, 'You solved it in');
  await page.goto(`${server.url}/daily?kind=hashi`);
  await page.getByRole('row', { name: 'Under 1 min 1 you' }).waitFor();
  await sees(page, 'You are in place 1 of 1.');
  expect((await field(page, 'Your result').inputValue()).split('\n')).toEqual([
    expect.stringMatching(/^Hashi, \w+ \d+, \d+$/),
    '🌴🟩🟩🟩🟩🟩🟩🟩🌴',
    expect.stringMatching(/^Solved in 0:\d\d$/),
    'Streak: 1 day',
    `${server.url}/daily?kind=hashi`,
  ]);
  await expectAccessible(page);
  await press(page.getByRole('radio', { name: 'Reverse Hangman' }));
  await sees(page, 'No streak yet');
  await button(page, "Play today's word").waitFor();

  const other = await visit(`${server.url}/games/${game.id}`);
  await seesHeading(other, 'No peeking!');
  await press(link(other, "Play today's board"));
  await seesHeading(other, 'Daily board');

  await press(button(other, "Play today's board"));
  await press(button(other, 'Give up'));
  await press(button(other.getByRole('dialog'), 'Give up'));
  await sees(other, 'You gave this try up');
  expect(await other.locator('[data-bridge]').count()).toBe(0);
});

test('a game alone is replayed with its hints and restarts', async () => {
  const ann = await guest(server.url, 'Ann');
  const game = await ann.start({ kind: 'hashi', opponent: 'none', settings: { boardId } });
  await ann.play(game, bridge(4, 2, 2), { type: 'hint' }, { type: 'restart' }, solution);
  await recorded(ann, game);
  const page = await visitAs(ann, `/games/${game.id}/replay`, screens.phone);

  for (const [sentence, bridges] of [
    ['You draw a double bridge.', 2],
    ['You ask for a hint.', 2],
    ['You wipe the board and start again.', 0],
  ]) {
    await press(button(page, 'Next move'));
    await sees(page, sentence);
    await seesBridges(page, bridges);
  }
  await press(button(page, 'Play'));
  await sees(page, /^You solve it in 0:\d\d\.$/);
  await seesBridges(page, 3);
  await sees(page, '1 hint');
  await expectNoScrolling(page);
  await expectAccessible(page);
});

test('the replay of a race follows the board of any racer', async () => {
  const ann = await guest(server.url, 'Ann');
  const settings = { boardId, playForPlaces: false };
  const { code } = (await ann.post('/rooms', { kind: 'hashi', settings })).body;
  const bob = await joinByApi(server.url, code, 'Bob');
  const game = { id: (await ann.post(`/rooms/${code}/start`)).body.gameId };
  await reaches(ann, game, { view: { phase: 'playing' } });
  await ann.play(game, bridge(2, 4, 1));
  await bob.play(game, solution);
  await recorded(ann, game);

  const page = await visitAs(ann, `/games/${game.id}/replay?move=1`, screens.phone);
  await sees(page, 'The board is out: go!');
  await field(page, 'Jump to').selectOption('End');
  await sees(page, new RegExp(`${named('Bob')} solves it in .* wins!`));
  await seesBridges(page, 'one');
  await press(page.getByRole('radio', { name: /^1\. .Bob. 0:\d\d$/ }));
  await seesBridges(page, 3);
  await expectNoScrolling(page);
  await expectAccessible(page);
});
