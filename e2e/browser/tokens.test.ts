import { eventually } from '@reverse-hangman/shared/node/testing/kit';
import { account, serveHere, visitor } from '../../frontend/src/testing/set-up';
import { run } from '../testing/processes';
import { expectFailedRequests, screens, visitAs } from './testing/browser';
import { expectAccessible } from './testing/checks';
import { field, region, setHidden } from './testing/online';
import { button, press, sees } from './testing/player';

const { url } = await serveHere();

test('a double click makes one token, whose command works until it is ended', async () => {
  const ada = await account(url, 'Ada');
  const page = await visitAs(ada, '/account', screens.phone);
  await page.getByText('Tokens for programs').click();
  await field(page, 'What is it for?').fill('Statistics');
  await button(page, 'Make the token').dblclick();
  const token = await field(page, 'Your token').inputValue();
  await region(page, 'Your tokens').getByText('Statistics').waitFor();
  expect((await ada.get('/tokens')).body.items).toHaveLength(1);
  await expectAccessible(page);

  const command = await field(page, 'Your statistics, in a terminal').inputValue();
  expect(command.startsWith(`curl "${url}/`)).toBe(true);
  const shell = run('sh', ['-c', command.replace('curl', 'curl -q')]);
  await shell.closed;
  expect(JSON.parse(shell.stdout)).toMatchObject({ wins: 0 });

  await press(button(page, /^End .Statistics/));
  await press(button(page, 'Cancel'));
  await press(button(page, /^End .Statistics/));
  await press(button(page, 'End the token'));
  await sees(page, 'You have no tokens.');
  await eventually(() => visitor(url, token).get('/me').expect(401));
});

test('a setting chosen offline in one of two tabs reaches another device', async () => {
  expectFailedRequests(/ERR_INTERNET_DISCONNECTED/);
  const ben = await account(url, 'Ben');
  const [laptop, phone] = [await visitAs(ben, '/settings'), await visitAs(ben, '/')];
  const tab = await laptop.context().newPage();
  await tab.goto(`${url}/settings`);
  const chalkboard = laptop.getByRole('radio', { name: 'Chalkboard' });
  await chalkboard.waitFor();

  await laptop.context().setOffline(true);
  await press(chalkboard);
  await tab.locator('html[data-theme=dark]').waitFor();
  await laptop.context().setOffline(false);
  await eventually(() => ben.get('/accounts/me/settings').expect(200, { theme: 'dark' }));
  await setHidden(phone, false);
  await phone.locator('html[data-theme=dark]').waitFor();
});
