import {
  clock,
  guesses,
  guest,
  recorded,
  serveHere,
  word,
} from '../../frontend/src/testing/set-up';
import { expectFailedRequests, screens, visit, visitAs } from './testing/browser';
import { expectFit, expectNoScrolling } from './testing/checks';
import { button, guess, key, press } from './testing/player';

const server = await serveHere();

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

test('a hint lights a letter, says why, hides no drawing, moves no other key, and goes with the next move', async () => {
  const ann = await guest(server.url, 'Ann');
  const game = await ann.start({ opponent: 'computer', level: 'expert', seat: 1 });
  const page = await visitAs(ann, `/games/${game.id}`, screens.phone);
  await button(page, 'Hint').waitFor();
  await expectNoScrolling(page);
  const before = { Q: await key(page, 'q').boundingBox(), W: await key(page, 'w').boundingBox() };
  await press(button(page, 'Hint'));
  const advice = page.locator('[aria-live]').getByText(/^Try [A-Z]: /);
  const letter = (await advice.textContent())[4];
  expect(await page.locator('[data-lit=true]').allTextContents()).toEqual([letter]);

  const drawing = button(page, 'Hint').locator('xpath=../preceding-sibling::*[local-name()="svg"]');
  expect(await overlap(advice, drawing)).toBe(false);
  // The lit key itself is lifted.
  const unlit = letter === 'Q' ? 'W' : 'Q';
  expect(await key(page, unlit).boundingBox()).toEqual(before[unlit]);
  await expectFit(page);

  await guess(page, letter);
  await advice.waitFor({ state: 'detached' });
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
