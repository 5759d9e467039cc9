import { guest, serveHere } from '../../frontend/src/testing/set-up';
import { screens, visit, visitAs } from './testing/browser';
import { expectAccessible, expectInFirstScreen } from './testing/checks';
import { field, gameOf, inLobby, link } from './testing/online';
import { button, press, sees } from './testing/player';

const server = await serveHere({ BASE_PATH: '/play/' });

const boardId = '5x5m2:4a2c3b23e3a1a3a4a3';
const radio = (page, name) => page.getByRole('radio', { name, exact: true });
const seesBoard = (page, size) => page.getByRole('application', { name: size }).waitFor();
const pasteField = (page) => field(page, 'A number, an ID, a link or a grid');
const pagesOf = (pdf) => pdf.toString('latin1').match(/\/Type \/Page\b/g).length;

test('the start page remembers its choice, starts a board and leads back to it', async () => {
  const page = await visit(`${server.url}/`, screens.phone);
  await press(link(page, /^Hashi Join the islands/));
  await sees(page, 'No best time on 10×10, normal yet.');
  await expectInFirstScreen(button(page, 'Play a new board'));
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

test('a board is read from a file, and axe finds nothing in its preview or its fault', async () => {
  const ann = await guest(server.url, 'Ann');
  const page = await visitAs(ann, '/hashi');
  await press(button(page, 'Have a board?'));
  await pasteField(page).fill('hello');
  await sees(page, 'That does not read as a board.');
  await expectAccessible(page);

  const choose = (text) =>
    page
      .locator('[type=file]')
      .setInputFiles({ name: 'board.has', mimeType: 'text/plain', buffer: Buffer.from(text) });
  await choose('1'.repeat(20_000));
  await sees(page, 'That file is larger than 12 KB');
  expect(await pasteField(page).inputValue()).toBe('hello');
  await choose('3 2 2\n0 0 0\n2 0 2\n');
  await sees(page, '3×2, with 2 islands');
  await expectAccessible(page);
  await press(button(page, 'Play this board'));
  await seesBoard(page, '3×2');
  expect((await ann.game(gameOf(page).id)).view.boardId).toBe('3x2m2:c2a2');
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
    (request) => /\/api\/v1\/(?!cookies$|site$)/.test(request.url()) && calls.push(request.url()),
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
