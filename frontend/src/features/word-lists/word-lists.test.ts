import { answers, open } from '../../testing/page';
import { guest, serveHere } from '../../testing/set-up';

const { url } = await serveHere();

test('a list whose saving and deleting each lose their answer is saved once, and then gone', async () => {
  const ann = await guest(url, 'Ann');
  const page = await open(`${url}/lists`, { as: ann });
  await page.fill('Paste your words', 'anvil, bellows');
  await page.press('Preview');

  page.intercept(/dictionaries\?name/, answers.lost, { once: true });
  await page.user.dblClick(await page.findByRole('button', { name: 'Save the list' }));
  await page.sees('The server is not answering.');
  await page.press('Save the list');
  await page.press('Delete');
  expect((await ann.get('/dictionaries?mine=true')).body.items).toHaveLength(1);

  page.intercept(/^DELETE /, answers.lost, { once: true });
  await page.press('Delete for good');
  await page.sees('The server is not answering.');
  await page.press('Delete for good');
  await page.sees('0 of 20 lists used.');
});

test('the words are remembered', async () => {
  const page = await open(url);
  await page.user.click(await page.findByText(/^Match options/));
  await page.press('Words: English');
  await page.seesHeading('Which words?');
  await page.press('German Deutsch');

  await page.reload();
  await page.user.click(await page.findByText('Match options: Medium, German'));
  await page.press('Computer', 'radio');
  await page.press('Play the computer');
  await page.fill('Secret word', 'книга');
  await page.sees('Only letters of the German alphabet');
  await page.press('Kaktus');
  await page.findByRole('button', { name: /^ß/ });
  await page.sees('Computer is crossing out letters.');
});
