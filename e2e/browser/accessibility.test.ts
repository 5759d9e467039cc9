import { startServer } from '../testing/processes';
import { screens, visit } from './testing/browser';
import { expectAccessible } from './testing/checks';
import {
  button,
  clock,
  guess,
  openPage,
  playRound,
  press,
  sees,
  seesHeading,
  seesKey,
  showdown,
  startMatch,
  submitWord,
} from './testing/player';

let server;
beforeAll(async () => {
  server = await startServer();
});

test('axe finds nothing in any phase of a match, or in the pages that list it', async () => {
  const page = await visit(server.url, screens.phone);
  const check = (arrival) => arrival.then(() => expectAccessible(page));

  await check(startMatch(page, 'friend', ['2']));
  await submitWord(page, 'noon');
  await check(sees(page, 'Too few'));
  await playRound(page, 'clock', clock.tiebreak.slice(0, -1));
  await check(seesKey(page, 'l', 'in the word'));
  await guess(page, 'o');
  await showdown(page, 'Rock', 'Rock');
  await check(sees(page, 'A draw.'));
  await showdown(page, 'Paper', 'Rock');
  await check(seesHeading(page, 'Hanged'));
  await check(press(button(page, 'Resign')));
  await press(button(page, 'Keep playing'));
  await press(button(page, 'Next round'));

  await playRound(page, 'clock', clock.goalUnhurt);
  await check(button(page, /^Bank/).waitFor());
  await press(button(page, /^Continue/));
  await guess(page, 'xyz');
  await check(seesHeading(page, 'Royal Sweep'));
  await press(button(page, 'See the result'));
  await check(sees(page, 'Player 1 wins!'));

  const record = page.url().replace('/games/', '/api/v1/history/');
  while (!(await page.request.get(record)).ok()) await page.waitForTimeout(25);
  await openPage(page, 'My games');
  await check(sees(page, 'Player 1 wins!'));
  await openPage(page, 'Statistics');
  await check(sees(page, 'clock'));
  await check(press(button(page, 'Menu')));
}, 120_000);

test.each([
  ['/', 'Match options'],
  ['/tutorial', 'Z looks safe'],
  ['/rules', 'Royal Sweep'],
  ['/my-games', 'A clean board'],
  ['/ranked', 'A rating needs an account'],
  ['/leaderboard', 'The top spot is free'],
  ['/no/such/page', 'Somebody wiped it'],
])('axe finds nothing on %s', async (path, text) => {
  const page = await visit(server.url + path);
  await sees(page, text);
  await expectAccessible(page);
});

test('axe finds nothing in the colour-blind palette', async () => {
  const page = await visit(`${server.url}/settings`);
  await press(page.getByRole('radio', { name: 'Colour-blind' }));
  await page.goto(server.url);
  await press(page.getByText('Match options'));
  await expectAccessible(page);
  await startMatch(page, 'computer');
  await expectAccessible(page);
});

test('axe does find faint text on the board, in either theme', async () => {
  const page = await visit(`${server.url}/sign-in`);
  const heading = page.getByRole('heading', { name: 'Sign in' });
  for (const [colour, fault] of [
    ['light-dark(black, dimgray)', /"dark"[^]*"color-contrast"/],
    ['light-dark(silver, white)', /"light"[^]*"color-contrast"/],
  ]) {
    await heading.evaluate(({ style }, value) => (style.color = value), colour);
    await expect(expectAccessible(page)).rejects.toThrow(fault);
  }
});
