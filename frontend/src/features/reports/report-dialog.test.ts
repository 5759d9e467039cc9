import { open } from '../../testing/page';
import { onlineMatch, serveHere, word } from '../../testing/set-up';

const { url } = await serveHere();

test('no key guesses a letter while the dialog lies over a game', async () => {
  const { players, game } = await onlineMatch(url, ['Ann', 'Bob']);
  await players[0].attempt(game, word('planet'));
  const page = await open(`${url}/games/${game.id}`, { as: players[1] });
  await page.findByLabelText('Type with your own keyboard');

  await page.follow('Report');
  await page.user.type(await page.findByLabelText('A comment, if you like'), 'rude');
  page.document.activeElement.blur();
  await page.user.keyboard('x');
  await page.press('Cancel');
  await page.until(() => expect(page.document.querySelector('dialog[open]')).toBeNull());

  await page.user.keyboard('z');
  await page.seesKey('z');
  expect(page.getAllByRole('button', { name: /crossed out/ })).toHaveLength(1);
});

test('a refused word is reported as missing from where it was typed', async () => {
  const { players, game } = await onlineMatch(url, ['Cy', 'Di']);
  const page = await open(`${url}/games/${game.id}`, { as: players[0] });
  await page.fill('Secret word', 'blorft');
  await page.press('Lock it in');
  await page.follow('Report it as missing');
  expect((await page.findByLabelText('The missing word (English)')).value).toBe('blorft');

  await page.press('Send');
  await page.sees('The admins have your report.');
  await page.press('Close');
  expect(page.getByRole('textbox', { name: 'Secret word' }).value).toBe('blorft');
});
