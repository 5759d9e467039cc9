import { open } from '../../testing/page';
import { account, serveHere } from '../../testing/set-up';

const { url } = await serveHere({ PUBLIC_DATA: 'off' });

test('where figures are for accounts, the page has no link that would need a token', async () => {
  const page = await open(`${url}/statistics`, { as: await account(url, 'Ada') });
  await page.sees('Nothing to count yet.');
  await page.findByRole('button', { name: /CSV/ });
  expect(page.document.querySelector('a[href*="/api/v1/"]')).toBeNull();
});
