import { answers, open } from '../../testing/page';
import { account, password, serveHere, visitor } from '../../testing/set-up';

const { url } = await serveHere();

async function openTokens(player) {
  const page = await open(`${url}/account`, { as: player });
  await page.user.click(await page.findByText('Tokens for programs'));
  return page;
}

const shownToken = async (page) => (await page.findByLabelText('Your token')).value;

test('a token whose answer is lost is made once, and shown at the second try', async () => {
  const ada = await account(url, 'Ada');
  const page = await openTokens(ada);
  await page.sees('You have no tokens.');
  await page.press('Make the token');
  await page.sees('Give it a name');

  page.intercept(/^POST .*\/tokens$/, answers.lost, { once: true });
  await page.fill('What is it for?', '<b>Bot</b>');
  await page.press('Read and play', 'radio');
  await page.press('Make the token');
  await page.findByRole('alert');
  await page.press('Make the token');
  await visitor(url, await shownToken(page)).start();
  expect((await ada.get('/tokens')).body.items).toMatchObject([{ scope: 'play' }]);
  await page.seesIn('region', 'Your tokens', '<b>Bot</b>');

  await page.press('I have copied it');
  expect(page.queryByLabelText('Your token')).toBeNull();
});

test('a new password clears the list, and the token that is being shown', async () => {
  const page = await openTokens(await account(url, 'Ben'));
  await page.fill('What is it for?', 'Statistics');
  await page.press('Make the token');
  await page.seesIn('region', 'Your tokens', 'Statistics');

  await page.fill('Current password', password);
  await page.fill('New password', 'another password');
  await page.press('Change password');
  await page.sees('You have no tokens.');
  expect(page.queryByLabelText('Your token')).toBeNull();
});
