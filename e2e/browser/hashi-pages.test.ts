import { guest } from '../testing/players';
import { startServer } from '../testing/processes';
import { expectFailedRequests, screens, visit } from './testing/browser';
import { expectAccessible, expectNoScrolling } from './testing/checks';
import { field, gameOf, inLobby, link } from './testing/online';
import { button, press, sees, seesHeading } from './testing/player';
import { visitAs } from './testing/records';

let server;
beforeAll(async () => {
  server = await startServer({ BASE_PATH: '/play/' });
});

const boardId = '5x5m2:4a2c3b23e3a1a3a4a3';
const radio = (page, name) => page.getByRole('radio', { name, exact: true });
const seesBoard = (page, size) => page.getByRole('application', { name: size }).waitFor();
const pasteField = (page) => field(page, 'An ID, a link or a grid');
const pagesOf = (pdf) => pdf.toString('latin1').match(/\/Type \/Page\b/g).length;

test('the start page remembers its choice, starts a board and leads back to it', async () => {
  const page = await visit(`${server.url}/`, screens.phone);
  await press(link(page, 'Hashi'));
  await sees(page, 'No best time on 10×10, normal yet.');
  await expectNoScrolling(page);
  await press(radio(page, 'Other'));
  await field(page, 'Width').selectOption('6');
  await press(radio(page, 'easy'));
  await page.reload();
  await sees(page, 'No best time on 6×10, easy yet.');
  await expectAccessible(page);

  await press(button(page, 'Play a new board'));
  await seesBoard(page, '6×10');
  const game = page.url();
  await page.goBack();
  await press(link(page, 'Carry on: 6×10, easy'));
  await page.waitForURL(game);
  await page.goBack();
  await press(button(page, 'Race friends'));
  await inLobby(page);
});

test('a board is read in every notation, and from a file', async () => {
  const ann = await guest(server.url, 'Ann');
  const page = await visitAs(ann, '/hashi');
  await press(button(page, 'Have a board?'));
  const grid = '4.2..\n.3..2\n3....\n.3.1.\n3.4.3';
  const has = `5 5 10\n${grid.replaceAll('.', '0').replace(/\d(?=\d)/g, '$& ')}`;
  const printLink = page.getByRole('dialog').getByRole('link', { name: 'Print' });

  for (const text of [
    boardId.replace('m2', 'i30e10m2d2'),
    `https://example.org/bridges.html#${boardId.replace(':', '%3A')}`,
    'https://puzz.link/p?hashi/5/5/4g2i3h23k3g1g3g4g3',
    `${server.url}/hashi/board/${boardId}`,
    grid,
    has,
  ]) {
    await pasteField(page).fill('');
    await sees(page, 'Your board appears here');
    await pasteField(page).fill(text);
    await sees(page, '5×5, with 10 islands');
    expect(await printLink.getAttribute('href')).toBe(`/play/hashi/print?board=${boardId}`);
  }
  await expectAccessible(page);

  const choose = (text) =>
    page
      .locator('[type=file]')
      .setInputFiles({ name: 'board.has', mimeType: 'text/plain', buffer: Buffer.from(text) });
  await choose('1'.repeat(20_000));
  await sees(page, 'That file is larger than 12 KB');
  expect(await pasteField(page).inputValue()).toBe(has);
  await choose('3 2 2\n0 0 0\n2 0 2\n');
  await sees(page, '3×2, with 2 islands');
  await press(button(page, 'Play this board'));
  await seesBoard(page, '3×2');
  expect((await ann.game(gameOf(page).id)).view.boardId).toBe('3x2m2:c2a2');
});

test('each fault of a board has its sentence, and what was typed stays', async () => {
  expectFailedRequests(/status of 422/);
  const page = await visit(`${server.url}/hashi`, screens.phone);
  await press(button(page, 'Have a board?'));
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
    await pasteField(page).fill(text);
    await button(page, 'Play this board').click();
    await page.getByRole('alert').filter({ hasText: sentence }).waitFor();
  }
  await expectAccessible(page);
  await page.reload();
  await press(button(page, 'Have a board?'));
  expect(await pasteField(page).inputValue()).toBe('1.2\n...');

  // A real search takes seconds to give up.
  const held = new Promise((resolve) => page.route('**/api/v1/games', resolve));
  await button(page, 'Play this board').click();
  await button(page, 'Checking the board…').waitFor();
  const json = { code: 'invalid-board', reason: 'search-gave-up', detail: '' };
  await (await held).fulfill({ status: 422, json });
  await sees(page, 'The search ran out of time');
});

test('a shared link starts one game, however often it is opened', async () => {
  const ann = await guest(server.url, 'Ann');
  const page = await visitAs(ann, '/hashi/rules');
  await page.goto(`${server.url}/hashi/board/${boardId}`);
  await seesBoard(page, '5×5');
  const game = page.url();
  await page.goBack();
  await seesHeading(page, 'The rules of Hashi');

  for (const id of [encodeURIComponent(boardId), `${boardId}.`]) {
    await page.goto(`${server.url}/hashi/board/${id}`);
    await page.waitForURL(game);
  }
  expect((await ann.get('/games')).body.items).toHaveLength(1);
});

test('a link without a playable board says why', async () => {
  expectFailedRequests(/status of 422/);
  const page = await visit(`${server.url}/hashi/board/3x1m2:1a2`, screens.phone);
  await sees(page, 'This board has no solution.');
  for (const [path, sentence] of [
    ['board/7x7m2:2b2b3...', 'Part of the board is missing.'],
    ['board/7x7m2#abc', 'That is a random seed'],
    ['board/', 'That does not read as a board.'],
    [`print?board=50x50m2:${'1'.repeat(2499)}`, 'stops after 2499'],
  ]) {
    await page.goto(`${server.url}/hashi/${path}`);
    await sees(page, sentence);
  }
  await expectAccessible(page);
});

test('a sheet holds its boards alone, in black on white, on A4 and on Letter', async () => {
  const address = `${server.url}/hashi/print?width=7&height=7&difficulty=easy&count=7`;
  const page = await visit(address, { ...screens.desktop, colorScheme: 'dark' });
  await sees(page, 'No. 7 · 7×7, easy');
  expect(await page.locator('[data-bridge]').count()).toBe(0);
  const ids = await page.getByText(/^7x7m2:/).allTextContents();
  expect(new Set(ids).size).toBe(7);
  await press(page.getByRole('switch', { name: /With solutions/ }));
  expect(await page.getByText(/^7x7m2:/).allTextContents()).toEqual([...ids, ...ids]);
  await expectAccessible(page);

  await page.emulateMedia({ media: 'print', colorScheme: 'dark' });
  expect(await page.locator('header, button, h1').filter({ visible: true }).count()).toBe(0);
  const styleOf = (selector, name) =>
    page
      .locator(selector)
      .first()
      .evaluate((it, property) => getComputedStyle(it)[property], name);
  expect(await styleOf('[data-bridge]', 'stroke')).toBe('rgb(0, 0, 0)');
  expect(await styleOf('body', 'backgroundColor')).toBe('rgb(255, 255, 255)');
  for (const format of ['A4', 'Letter']) expect(pagesOf(await page.pdf({ format }))).toBe(4);

  await page.goto(`${server.url}/hashi/print?board=${boardId}`);
  await sees(page, boardId);
  expect(pagesOf(await page.pdf({ format: 'Letter' }))).toBe(1);
});

test('the rules have a board to try, which needs no server', async () => {
  const page = await visit(`${server.url}/hashi/rules`, { viewport: { width: 320, height: 640 } });
  const calls = [];
  page.on(
    'request',
    (request) => /\/api\/v1\/(?!cookies$)/.test(request.url()) && calls.push(request.url()),
  );
  await page.getByRole('button', { name: /^Row 1, column 1/ }).focus();
  for (const key of [
    'Shift+Down',
    'Shift+Down',
    'Shift+Right',
    'Shift+Right',
    'Down',
    'Shift+Down',
    'Up',
    'Right',
    'Shift+Down',
    'Shift+Down',
    'Shift+Right',
  ])
    await page.keyboard.press(key.replace(/\w+$/, 'Arrow$&'));
  await sees(page, 'Solved!');
  expect(calls).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  await expectAccessible(page);
});
