import { answers, open } from '../../testing/page';
import { guest, serveHere } from '../../testing/set-up';

const { url } = await serveHere({ BASE_PATH: '/play/' });

const boardId = '5x5m2:4a2c3b23e3a1a3a4a3';
const pasteField = 'A number, an ID, a link or a grid';
const seesBoard = (page, name) => page.findByRole('application', { name });

test('a board is read in every notation', async () => {
  const page = await open(`${url}/hashi`);
  await page.press('Have a board?');
  const grid = '4.2..\n.3..2\n3....\n.3.1.\n3.4.3';

  for (const text of [
    boardId.replace('m2', 'i30e10m2d2'),
    `https://example.org/bridges.html#${boardId.replace(':', '%3A')}`,
    'https://puzz.link/p?hashi/5/5/4g2i3h23k3g1g3g4g3',
    `${url}/hashi/board/${boardId}`,
    grid,
    `5 5 10\n${grid.replaceAll('.', '0').replace(/\d(?=\d)/g, '$& ')}`,
  ]) {
    await page.fill(pasteField, '');
    await page.sees('Your board appears here');
    await page.fill(pasteField, text);
    await page.sees('5×5, with 10 islands');
    const print = page.getAllByRole('link', { name: 'Print' }).find((it) => it.closest('dialog'));
    expect(print.getAttribute('href')).toBe(`/play/hashi/print?board=${boardId}`);
  }
});

test('each fault of a board has its sentence, and what was typed stays', async () => {
  const page = await open(`${url}/hashi`);
  await page.press('Have a board?');
  for (const [text, sentence] of [
    ['hello', 'That does not read as a board.'],
    ['7x7m2#abc', 'That is a random seed'],
    ['3x1m3:1a1', 'This board is for other rules.'],
    ['https://puzz.link/p?nurikabe/5/5/g5k', 'another kind of puzzle'],
    ['1000x1000m2:1a1', 'The most is 50×50.'],
    ['7x7m2:2b2b3', /Part of the board is missing.* stops after 7/],
    ['3x1m2:1a1a', 'more cells than fit the board'],
    ['1.1\n.9.', /neither water nor an island.* Line 2, cell 2/],
    ['4 1 3\n1 0 1 0', 'The number of islands is not'],
    ['3x1m2:1b', 'at least two islands'],
    ['1.2\n...', 'This board has no solution.'],
  ]) {
    await page.fill(pasteField, text);
    await page.press('Play this board');
    await page.seesIn('alert', undefined, sentence);
  }
  await page.reload();
  await page.press('Have a board?');
  expect((await page.findByLabelText(pasteField)).value).toBe('1.2\n...');

  // A real search takes seconds to give up.
  const gaveUp = answers.problem(422, 'invalid-board', 'search-gave-up');
  page.intercept(/^POST .*\/games$/, () =>
    page.findByRole('button', { name: 'Checking the board…' }).then(gaveUp),
  );
  await page.press('Play this board');
  await page.sees('The search ran out of time');
});

test('a shared link starts one game, however often it is opened', async () => {
  const ann = await guest(url, 'Ann');
  const page = await open(`${url}/hashi/board/${boardId}`, { as: ann });
  await seesBoard(page, /5×5/);
  const game = page.url();
  // The game has taken the link's place, so going back does not lead into it again.
  expect(page.window.history.length).toBe(1);

  for (const id of [encodeURIComponent(boardId), `${boardId}.`]) {
    await page.goto(`${url}/hashi/board/${id}`);
    await page.until(() => expect(page.url()).toBe(game));
  }
  expect((await ann.get('/games')).body.items).toHaveLength(1);
});

test('a board says what a pause costs, for as long as a best time can be set', async () => {
  const cost = 'With a hint or a pause, you set no personal best.';
  const ann = await guest(url, 'Ann');
  const { id } = await ann.start({ kind: 'hashi', opponent: 'none', settings: { width: 5 } });
  const page = await open(`${url}/games/${id}`, { as: ann });
  await page.sees(cost);
  await page.press('Pause');
  await page.press('Carry on');
  await seesBoard(page, /5×/);
  expect(page.queryByText(cost)).toBeNull();
});

test.each([
  ['This board has no solution.', 'board/3x1m2:1a2'],
  ['Part of the board is missing.', 'board/7x7m2:2b2b3...'],
  ['That is a random seed', 'board/7x7m2#abc'],
  ['That does not read as a board.', 'board/'],
  ['stops after 2499', `print?board=50x50m2:${'1'.repeat(2499)}`],
])('a link without a playable board says why: %s', async (sentence, path) => {
  const page = await open(`${url}/hashi/${path}`);
  await page.sees(sentence);
});
