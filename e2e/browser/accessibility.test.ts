import { serveHere } from '../../frontend/src/testing/set-up';
import { screens, visit } from './testing/browser';
import { expectAccessible } from './testing/checks';
import { button, press, sees, startMatch, turnTo } from './testing/player';

const server = await serveHere();

test("axe finds nothing on a desktop's pages", async () => {
  const page = await visit(`${server.url}/sign-in`);
  for (const [path, text] of [
    ['/', 'Match options'],
    ['/tutorial', 'Z looks safe'],
    ['/rules', 'Royal Sweep'],
    ['/my-games', 'A clean board'],
    ['/ranked', 'A rating needs an account'],
    ['/leaderboard', 'The top spot is free'],
    ['/no/such/page', 'Somebody wiped it'],
  ]) {
    await turnTo(page, path);
    await sees(page, text);
    await expectAccessible(page);
  }
});

test('axe finds nothing in the colour-blind palette', async () => {
  const page = await visit(`${server.url}/settings`);
  await press(page.getByRole('radio', { name: 'Colour-blind' }));
  await turnTo(page, '/');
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

test("axe finds nothing in a phone's menu", async () => {
  const page = await visit(`${server.url}/sign-in`, screens.phone);
  await press(button(page, 'Menu'));
  await expectAccessible(page);
});
