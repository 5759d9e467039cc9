import { startServer } from '../testing/processes';
import { screens, visit } from './testing/browser';
import { expectAccessible, expectNoScrolling } from './testing/checks';
import { link } from './testing/online';
import { button, guess, playOutRound, playRound, press, sees, startMatch } from './testing/player';

let server;
beforeAll(async () => {
  server = await startServer();
});

test('the review finds the blunder between hazy and lazy, and keeps its place', async () => {
  const page = await visit(server.url, screens.phone);
  await startMatch(page, 'friend', ['2']);
  await playRound(page, 'hazy');
  await page.keyboard.type('zbcdefgijmnoprstuwa');
  await button(page, /^Bank/).waitFor();
  expect(await button(page, 'Hint').count()).toBe(0);
  await press(button(page, /^Bank/));
  await press(button(page, 'Next round'));

  await page.goto(`${page.url()}/review`);
  await sees(page, 'This match is still on.');
  await press(link(page, 'Back to the game'));
  await press(button(page, 'Resign'));
  await press(button(page, 'Player 1 resigns'));
  await press(link(page, "Coach's review"));

  await sees(page, /^In round 1, Player 2 /);
  await sees(page, 'made no guess');
  await press(button(page, 'Show me'));
  await page.waitForURL(/round=1&guess=/);
  await page.locator('section:focus').waitFor();

  await press(page.getByRole('radio', { name: /^Guess 19: A/ }));
  await page.waitForURL(/round=1&guess=19$/);
  await page.reload();
  const card = page.getByRole('region', { name: 'Guess 19: A' });
  await card.getByRole('img', { name: 'The word: blank, blank, Z, blank' }).waitFor();
  await card.getByRole('img', { name: 'Lives: 2 of 3' }).waitFor();
  expect(await card.textContent()).toMatch(/2 words fitted: (lazy, hazy|hazy, lazy)/);
  expect(await card.textContent()).toMatch(/[HKLQVX] was better: A gave away about 1 point\./);
  await sees(page, /^Its look-alikes: .*lazy/);
  await expectAccessible(page);

  await press(button(page, 'Next move'));
  await page
    .getByRole('region', { name: 'Bank or continue?' })
    .getByText('Bank (played)')
    .waitFor();
  await page.setViewportSize({ width: 320, height: 640 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
});

test('a hint lights a letter, says why, and goes with the next move', async () => {
  const page = await visit(server.url, screens.phone);
  await startMatch(page, 'computer', ['Expert', 'Computer', '2']);
  await press(button(page, 'wizard'));
  await button(page, 'Skip ahead').waitFor();
  expect(await button(page, 'Hint').count()).toBe(0);
  await press(button(page, 'Skip ahead'));
  await playOutRound(page);
  await press(button(page, 'Next round'));

  await press(button(page, 'Hint'));
  const advice = page.locator('[aria-live]').getByText(/^Try [A-Z]: /);
  const letter = (await advice.textContent())[4];
  expect(await page.locator('[data-lit=true]').allTextContents()).toEqual([letter]);
  await expectNoScrolling(page);
  await expectAccessible(page);

  await guess(page, letter);
  await advice.waitFor({ state: 'detached' });
});
