import { guest, serveHere } from '../../frontend/src/testing/set-up';
import { expectFailedRequests, screens, visit } from './testing/browser';
import { expectAccessible, expectFit } from './testing/checks';
import { board, boardIdOn, build, solveBoard } from './testing/hashi';
import { field } from './testing/online';
import { button, press, sees, seesHeading } from './testing/player';
import { solving } from '../testing/hashi';

const server = await serveHere();

test('a number typed on the start page opens its board, which is paused over a reload', async () => {
  const ann = await guest(server.url);
  const { view } = await ann.start({ kind: 'hashi', opponent: 'none', settings: { width: 5 } });
  const page = await visit(server.url, screens.phone);
  async function type(digits) {
    await field(page, 'Got a code?').fill(digits.replace(/^(...)(...)/, '$1 $2-'));
    await page.keyboard.press('Enter');
  }
  await type(`${view.number.slice(0, -1)}${(Number(view.number.at(-1)) + 1) % 10}`);
  await sees(page, /No Hashi board has that number/);
  await type(view.number);
  expect(await boardIdOn(page).then(solving)).toEqual(solving(view.boardId));
  await sees(page, `Board ${view.number.replace(/^(...)(...)/, '$1 $2 ')}`);
  await expectFit(page);

  const [first, ...rest] = solving(view.boardId);
  await build(page, [first]);
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('p');
  await seesHeading(page, 'Paused');
  await page.reload();
  await seesHeading(page, 'Paused');
  expect(await board(page).count()).toBe(0);
  await expectAccessible(page);

  expectFailedRequests(/net::ERR_|WebSocket connection to .* failed/);
  await page.context().setOffline(true);
  await page.keyboard.press('Enter');
  const offline = page.getByRole('alert').filter({ hasText: 'You are offline.' });
  await offline.waitFor();
  await page.context().setOffline(false);
  await offline.waitFor({ state: 'detached' });

  await page.keyboard.press('Enter');
  await page.locator('[data-island]:focus').waitFor();
  await build(page, rest);
  await seesHeading(page, /^Solved in/);
});

test("a race's result is shared with a link to its board", async () => {
  const page = await visit(`${server.url}/hashi`, screens.phone);
  await press(page.getByRole('radio', { name: '7×7', exact: true }));
  await press(button(page, 'Race the computer'));
  const boardId = await boardIdOn(page);
  await solveBoard(page);
  await press(button(page, 'Share result'));
  const text = await page.getByRole('textbox', { name: 'Your result' }).inputValue();
  expect(text).toMatch(
    /^Hashi race, 7×7, normal\nPlace 1 of 2: 0:\d\d\n🌴(🟩){5}🌴👈\n.+\nTry board \d{3} \d{3} \d{3}:\n.+\/\d{9}$/u,
  );
  await expectAccessible(page);
  expect(await boardIdOn(await visit(text.split('\n').at(-1)))).toBe(boardId);
});
