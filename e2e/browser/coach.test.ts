import { guesses, localMatch, serveHere, word } from '../../frontend/src/testing/set-up';
import { guest } from '../testing/players';
import { screens, visitAs } from './testing/browser';
import { expectAccessible } from './testing/checks';
import { link } from './testing/online';
import { button, openMatch, press, sees } from './testing/player';

const server = await serveHere();

test('the review finds the blunder between hazy and lazy, and keeps its place', async () => {
  const moves = [word('hazy'), ...guesses('zbcdefgijmnoprstuwa')];
  const page = await openMatch(server.url, moves, { screen: screens.phone });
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
  await card.getByText('Crossed out a likely letter').waitFor();
  await expectAccessible(page);

  const opening = page.getByRole('radio', { name: 'Guess 1: Z, Opening letter' });
  expect(await opening.count()).toBe(0);
  await press(button(page, /^Show the \d+ routine letters/));
  await opening.waitFor();

  await press(button(page, 'Next move'));
  await page
    .getByRole('region', { name: 'Bank or continue?' })
    .getByText('Bank (played)')
    .waitFor();
  await page.setViewportSize({ width: 320, height: 640 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
});

test('a match without a guess has no review, and a played one reaches the record unopened', async () => {
  const { player, path } = await localMatch(server.url, [word('hazy')]);
  const page = await visitAs(player, path, screens.phone);
  await press(button(page, 'Resign'));
  await press(button(page, 'Player 1 resigns'));
  await link(page, /replay/i).waitFor();
  expect(await link(page, "Coach's review").count()).toBe(0);

  const { code } = (
    await (
      await guest(server.url)
    ).post('/challenges', { kind: 'reverse-hangman', words: [{ word: 'hazy' }] })
  ).body;
  const board = (await player.post(`/challenges/${code}/games`)).body;
  await player.play(board, guesses('zbcdefgijmnoprstuwa'), { type: 'bank' });
  await page.goto(`${server.url}/my-record`);
  await sees(page, 'The commonest mistake');
  expect(await link(page, 'Retry my mistakes').getAttribute('href')).toBe('/puzzles/mistakes');
  await expectAccessible(page);
});
