import { guest, joinByApi, recorded, serveHere } from '../../frontend/src/testing/set-up';
import { ponder, reaches, solving } from '../testing/hashi';
import { visitAs } from './testing/browser';
import { expectAccessible } from './testing/checks';
import { link, region } from './testing/online';
import { press } from './testing/player';

const settings = { width: 5, height: 5, difficulty: 'easy' };

test('boards and races show in my games, my bests and the statistics', async () => {
  const { url } = await serveHere();
  const ann = await guest(url, 'Ann');
  const { code } = (await ann.post('/rooms', { kind: 'hashi', settings })).body;
  const bob = await joinByApi(url, code, 'Bob');
  const race = { id: (await ann.post(`/rooms/${code}/start`)).body.gameId };

  const alone = (size) => ann.start({ kind: 'hashi', opponent: 'none', settings: size });
  const [clean, hinted] = [await alone(settings), await alone({ width: 6 })];
  await ponder(clean.view);
  await ann.play(clean, solving(clean.view.boardId));
  await ann.play(hinted, { type: 'hint' }, solving(hinted.view.boardId));
  await alone({ width: 15, difficulty: 'hard' });
  const { view } = await reaches(ann, race, { view: { phase: 'playing' } });
  const solution = solving(view.boardId);
  await ponder(view);
  for (const racer of [bob, ann]) await racer.play(race, solution);
  await recorded(ann, race);

  const page = await visitAs(ann, '/my-games', { viewport: { width: 320, height: 640 } });
  for (const card of [
    /^Go on: 0% built Hashi alone 15×15, hard/,
    /^Place 2 of 2 Hashi against .Bob. 5×5, easy .* 0:\d\d$/,
    /^Solved with hints Hashi alone 6×6, normal .* 0:\d\d$/,
    /^Solved Hashi alone 5×5, easy .* 0:\d\d$/,
  ])
    await link(page, card).waitFor();

  await page.goto(`${url}/my-record?kind=hashi`);
  const bests = region(page, 'Personal bests').getByRole('listitem');
  await bests.getByText("Everybody's average").waitFor();
  expect(await bests.allTextContents()).toEqual([
    expect.stringMatching(/^5×5, easy 0:\d\d Solved 2 times/),
  ]);
  await expectAccessible(page);

  await page.goto(`${url}/statistics?kind=hashi`);
  for (const [title, row] of [
    ['Solving times', /^5×5, easy 3 0:\d\d 0:\d\d$/],
    ['How boards end', 'Solved with hints 1 25%'],
    ['Games by day', /\d{4} 3 2$/],
  ]) {
    await press(region(page, title).getByText('Show as a table'));
    await region(page, title).getByRole('row', { name: row }).waitFor();
  }
  expect(await page.getByText(/^(Dictionary|Most used words)$/).count()).toBe(0);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  await expectAccessible(page);
});
