import { guesses, guest, word } from '../testing/players';
import { startServer } from '../testing/processes';
import { expectFailedRequests, screens, visit } from './testing/browser';
import { expectNoScrolling } from './testing/checks';
import { button, clock, key, press } from './testing/player';
import { recorded, visitAs } from './testing/records';

let server;
beforeAll(async () => {
  server = await startServer();
});

async function overlap(one, other) {
  const [a, b] = [await one.boundingBox(), await other.boundingBox()];
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

test('the notice of a lost connection leaves the menu in sight', async () => {
  expectFailedRequests(/net::ERR_|WebSocket connection to .* failed/);
  const ann = await guest(server.url, 'Ann');
  const { code } = (await ann.post('/rooms', { kind: 'reverse-hangman' })).body;
  const page = await visitAs(ann, `/rooms/${code}`, screens.phone);
  await page.getByRole('heading', { name: 'Team 1' }).waitFor();
  await page.context().setOffline(true);
  const notice = page.getByRole('alert').filter({ hasText: 'Reconnecting' });
  await notice.waitFor();

  expect(await overlap(notice, button(page, 'Menu'))).toBe(false);
  expect(await overlap(notice, page.getByRole('link', { name: 'Settings' }))).toBe(false);
  await page.setViewportSize(screens.desktop.viewport);
  expect(await overlap(notice, page.getByRole('navigation'))).toBe(false);
});

test('a hint leaves the drawing in sight, and moves no key', async () => {
  const ann = await guest(server.url, 'Ann');
  const game = await ann.start({ opponent: 'computer', level: 'easy', seat: 1 });
  const page = await visitAs(ann, `/games/${game.id}`, screens.phone);
  await button(page, 'Hint').waitFor();
  await expectNoScrolling(page);
  const before = await key(page, 'q').boundingBox();
  await press(button(page, 'Hint'));
  const advice = page.getByText(/^Try [A-Z]: /);
  await advice.waitFor();

  const drawing = button(page, 'Hint').locator('xpath=../preceding-sibling::*');
  expect(await overlap(advice, drawing)).toBe(false);
  expect(await key(page, 'q').boundingBox()).toEqual(before);
  await expectNoScrolling(page);
});

test("a replay's controls are whole on the smallest screens, either way up", async () => {
  const ann = await guest(server.url, 'Ann');
  const moves = [word('clock'), ...guesses(clock.goalUnhurt), { type: 'resign', seat: 0 }];
  const game = await recorded(ann, await ann.play(await ann.start(), moves));
  const page = await visit(`${server.url}/games/${game.id}/replay?move=5`, screens.phone);
  const controls = page.getByRole('group', { name: /^Replay/ });

  for (const [width, height] of [
    [320, 568],
    [667, 320],
  ]) {
    await page.setViewportSize({ width, height });
    const box = await controls.boundingBox();
    expect(box.y + box.height).toBeLessThanOrEqual(height + 0.5);
    expect(box.x + box.width).toBeLessThanOrEqual(width);
  }
});
