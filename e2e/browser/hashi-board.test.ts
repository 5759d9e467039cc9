import { leastSolveMs } from '@reverse-hangman/shared/games/hashi/terms';
import { serveHere } from '../../frontend/src/testing/set-up';
import { solving } from '../testing/hashi';
import { expectFailedRequests, screens, visit } from './testing/browser';
import { expectAccessible, expectNoScrolling } from './testing/checks';
import { board, build, fingersOn, island, placesOn, solveBoard } from './testing/hashi';
import { link, region } from './testing/online';
import { announces, button, listens, press, recordMoves, sees } from './testing/player';

// 4.2..
// .3..2
// 3....
// .3.1.
// 3.4.3
const harbour = '5x5m2:4a2c3b23e3a1a3a4a3';
const large =
  '30x30m2:2h5c4c5e4e3b3b4l2a5d3b1zzk2a1m1x2p3d5c6g7b4c3d5d3c3b1zv4c8c4i1j5zzh3c5d3a2e6e5e3zzze2f1b3c1c1f4b5g3zi1c2h2b2f2a4b8g5e3g3f1c2f2e2i2zd3zzj3b3l5e8b4a6a5h5a4s1c2k3c2a3b2a3h2a6a3c4k4zd3a4d2a2g6d2f1';

const solution = solving(harbour);
const server = await serveHere();

async function open(boardId, screen) {
  const page = await visit(`${server.url}/hashi/board/${boardId}`, screen);
  await listens(board(page));
  return page;
}

const nameOf = (page, place) => island(page, place).getAttribute('aria-label');
const solved = (page) => page.getByRole('heading', { name: /^Solved in \d+:\d\d$/ }).waitFor();
const drawn = (page) => page.locator('[data-bridge]').count();
const each = (bridges) => bridges.flatMap((bridge) => Array(bridge.count).fill(bridge));

test('by mouse: slips are refused in words, and a new board sets a personal best', async () => {
  const page = await open(harbour);
  const place = await placesOn(page);
  const click = (spot, options) => page.mouse.click(place(spot).x, place(spot).y, options);
  async function drag(from, to) {
    await page.mouse.move(place(from).x, place(from).y);
    await page.mouse.down();
    await page.mouse.move(place(to).x, place(to).y, { steps: 2 });
    await page.mouse.up();
  }

  await click([2, 2]);
  await drag([1, 1], [4, 1]);
  await announces(page, 'Bridges cannot cross');
  await page.locator('[data-blocker]').waitFor({ state: 'attached' });
  await drag([0, 0], [1, 1]);
  await announces(page, 'never diagonally');
  await drag([2, 0], [3.5, 0]);
  await announces(page, 'no island that way');
  await click([1, 0], { button: 'right' });
  await click([2, 2]);
  expect(await nameOf(page, [2, 0])).toBe(
    'Row 1, column 3: island 2, finished. Left: island 4, marked “no bridge”. Below: island 4, two bridges.',
  );
  await click([1, 0]);
  await announces(page, 'One island has too many bridges.');
  await expectAccessible(page);

  await button(page, 'Restart').click();
  expect(await drawn(page)).toBe(0);
  for (const { from, to } of each(solution)) await drag(from, to);
  await solved(page);
  await sees(page, 'sets no personal best');
  expect(await page.evaluate(() => Object.keys(localStorage).join())).not.toContain('hashi-board');

  await button(page, 'New board').click();
  await board(page).waitFor();
  await page.waitForTimeout(leastSolveMs({ width: 5, height: 5 }));
  await solveBoard(page);
  await sees(page, 'New personal best!');
  await link(page, 'Watch the replay').waitFor();
  await expectAccessible(page);
});

test('by touch: a long press marks, and drags and taps solve the board', async () => {
  const page = await open(harbour, screens.phone);
  await expectNoScrolling(page);
  const [place, fingers] = [await placesOn(page), await fingersOn(page)];
  await fingers.down(place([1, 0]));
  await announces(page, 'Marked “no bridge”');
  await fingers.up();

  for (const [turn, { from, to }] of each(solution).entries()) {
    if (turn % 2 === 0) await fingers.drag([place(from), place(to)]);
    else for (const end of [from, to]) await fingers.tap(place(end));
  }
  await solved(page);
  await expectNoScrolling(page);
});

test('by keyboard alone: one tab stop, each move told, and undo', async () => {
  const page = await open(harbour);
  const keys = async (...names) => {
    for (const name of names) await page.keyboard.press(name);
  };
  const focused = () => page.evaluate(() => document.activeElement.ariaLabel ?? '');
  await keys('ArrowDown');
  expect(await focused()).toMatch(/^Row 1, column 1/);
  await page.getByText('Shift + arrow builds a bridge').filter({ visible: true }).waitFor();
  await keys('Tab');
  expect(await focused()).toBe('Undo');
  await keys('Shift+Tab', '?');
  await page.getByRole('dialog', { name: 'How to play' }).waitFor();
  await keys('Escape', 'x', 'ArrowDown', 'Enter', 'ArrowRight');
  await announces(
    page,
    'One bridge between the 4 in row 1, column 1 and the 2 in row 1, column 3.',
  );
  await keys('Control+z', 'Control+z', 'Control+y');
  await announces(page, 'Redone. Marked “no bridge”');

  // Walks the solution's own bridges, and builds each on the way.
  const ways = { '1,0': 'Right', '-1,0': 'Left', '0,1': 'Down', '0,-1': 'Up' };
  const arrow = (from, to) => `Arrow${ways[to.map((end, axis) => Math.sign(end - from[axis]))]}`;
  const unbuilt = new Set(solution);
  async function explore(here) {
    for (const bridge of unbuilt) {
      const ends = [bridge.from, bridge.to];
      const [there, another] = ends.filter((end) => String(end) !== String(here));
      if (another) continue;
      unbuilt.delete(bridge);
      await keys(...Array(bridge.count).fill(`Shift+${arrow(here, there)}`), arrow(here, there));
      await explore(there);
      await keys(arrow(there, here));
    }
  }
  await explore([0, 0]);
  await solved(page);
});

test('offline, play goes on, and a reload and a second tab find everything as it was', async () => {
  expectFailedRequests(/net::ERR_(FAILED|INTERNET_DISCONNECTED)|WebSocket connection/);
  const page = await open(harbour);
  await page.route('**/moves*', (route) => route.abort());
  await build(page, solution.slice(0, 3));
  await button(page, 'Mark “no bridge here”').click();
  await build(page, [{ from: [2, 0], to: [2, 4], count: 1 }]);
  await announces(page, 'No connection. Play on');

  await page.reload();
  expect(await nameOf(page, [2, 0])).toContain('marked');
  expect(await drawn(page)).toBe(3);
  await button(page, 'Undo').click();
  expect(await nameOf(page, [2, 0])).not.toContain('marked');
  await announces(page, 'No connection. Play on');
  await page.unrouteAll();
  await page.getByText('No connection').waitFor({ state: 'detached' });

  const tab = await page.context().newPage();
  await tab.goto(page.url());
  await build(tab, solution.slice(3, 4));
  const { to } = solution[3];
  await page.getByRole('button', { name: await nameOf(tab, to) }).waitFor();
  await page.context().setOffline(true);
  await build(page, solution.slice(4));
  await announces(page, 'Solved!');
  await page.context().setOffline(false);
  await solved(page);
  await solved(tab);
});

test('a hint points out a mistake, then a wrong mark, then says why a bridge is needed', async () => {
  const page = await open(harbour, screens.phone);
  const note = region(page, 'Hint');
  await build(page, [{ from: [2, 0], to: [2, 4], count: 1 }]);
  await press(button(page, 'Hint'));
  await announces(page, 'no bridge belongs between the 2 in row 1, column 3 and the 4 in row 5');
  await press(button(page, 'Put it right'));
  expect(await drawn(page)).toBe(0);

  await island(page, [0, 0]).press('x');
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('h');
  await announces(page, 'One of your marks is wrong');
  await page.keyboard.press('Enter');
  expect(await page.evaluate(() => document.activeElement.ariaLabel)).toMatch(/^Row 1, column 1/);
  expect(await nameOf(page, [0, 0])).toContain('Right: island 2, two bridges');

  await press(button(page, 'Hint'));
  await announces(page, 'The 4 in row 1, column 1 still needs 2 bridges, and only 2 are open');
  await expectNoScrolling(page);
  await expectAccessible(page);
  await build(page, [{ from: [0, 0], to: [0, 2], count: 1 }]);
  await press(note.getByRole('button', { name: 'Build it' }));
  expect(await nameOf(page, [0, 0])).toContain('finished');
});

test('a large board on a phone zooms and pans without a bridge, and the view follows the focus', async () => {
  const page = await open(large, screens.phone);
  const [moves, fingers] = [recordMoves(page), await fingersOn(page)];
  const cell = async () => placesOn(page).then((place) => place([1, 0]).x - place([0, 0]).x);
  const fitted = await cell();
  await fingers.tap((await placesOn(page))([4, 0]));
  expect(await cell()).toBeCloseTo(30, 0);

  const near = await placesOn(page);
  await fingers.drag([near([6, 5]), near([3, 2])]);
  const panned = await placesOn(page);
  expect(panned([6, 5])).toEqual({
    x: expect.closeTo(near([3, 2]).x, -1),
    y: expect.closeTo(near([3, 2]).y, -1),
  });
  await fingers.drag([panned([9, 3]), panned([10, 3])], [panned([7, 3]), panned([6, 3])]);
  expect(await cell()).toBeCloseTo(60, -1);

  await island(page, [0, 0]).press('End');
  const corner = (await placesOn(page))([29, 29]);
  const frame = await board(page).boundingBox();
  expect(frame.x + frame.width - corner.x).toBeGreaterThan(20);
  expect(frame.y + frame.height - corner.y).toBeGreaterThan(20);
  expect([moves, await drawn(page)]).toEqual([[], 0]);

  await page.keyboard.press('Shift+ArrowLeft');
  await page.keyboard.press('Home');
  await press(button(page, 'Undo'));
  await announces(page, 'Undone.');
  const undone = (await placesOn(page))([29, 29]);
  expect(undone.x).toBeLessThan(frame.x + frame.width);
  expect(undone.y).toBeLessThan(frame.y + frame.height);
  await press(button(page, 'Show the whole board'));
  expect(await cell()).toBeCloseTo(fitted);
  await expectNoScrolling(page);
});

test('touching islands in two parts, a spectator, the link to share, and giving up', async () => {
  const page = await open('2x2m2:2222');
  // As a screen reader presses a button.
  for (const x of [0, 1]) await island(page, [x, 0]).dispatchEvent('click');
  await announces(page, 'One bridge between');
  await button(page, 'Undo').click();
  const spectator = await visit(page.url());
  const place = await placesOn(page);
  for (const y of [0, 1]) await page.mouse.dblclick(place([0.5, y]).x, place([0.5, y]).y);
  await announces(page, 'All numbers are met, but the board is in 2 parts.');
  await spectator.getByRole('img', { name: '4 islands and 4 bridges' }).waitFor();
  expect(await board(spectator).count()).toBe(0);

  await button(page, 'Share or print').click();
  expect(await page.locator('dialog input').first().inputValue()).toBe(
    `${server.url}/hashi/board/2x2m2:2222`,
  );
  await button(page, 'Close').click();
  await button(page, 'Give up').click();
  await button(page, 'Show the solution').click();
  await sees(page, 'You gave up on this one.');
  await sees(spectator, 'gave up.');
  expect(await drawn(page)).toBe(4);
});
