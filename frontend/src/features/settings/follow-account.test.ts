import { eventually } from '@reverse-hangman/shared/node/testing/kit';
import { answers, open } from '../../testing/page';
import { account, password, serveHere } from '../../testing/set-up';

const { url } = await serveHere();
const path = '/accounts/me/settings';

const change = (player, settings) => player.send('patch', path, settings).expect(200);
const keeps = (player, settings) => eventually(() => player.get(path).expect(200, settings));
const shows = (page, looks) =>
  page.until(() =>
    expect({ ...page.document.documentElement.dataset }).toEqual({ started: '', ...looks }),
  );
const comeBack = (page) => page.document.dispatchEvent(new page.window.Event('visibilitychange'));
const sentBy = (page) => page.requests.filter(({ line }) => line.startsWith('PATCH'));

async function signIn(page, name) {
  await page.goto(`${url}/sign-in`);
  await page.fill('Name', name);
  await page.fill('Password', password);
  await page.press('Sign in');
  await page.until(() => expect(page.session()?.player.name).toBe(name));
}

test("a sign-in takes the account's choices, gives it the others, and leaves none behind", async () => {
  const [ada, ben] = [await account(url, 'Ada'), await account(url, 'Ben')];
  await change(ada, { theme: 'dark', motion: 'reduced' });
  const page = await open(`${url}/settings`);
  await page.press('Whiteboard', 'radio');
  await page.press('Colour-blind', 'radio');

  await signIn(page, 'Ada');
  await shows(page, { theme: 'dark', motion: 'reduced', palette: 'colour-blind' });
  await keeps(ada, { theme: 'dark', motion: 'reduced', palette: 'colour-blind' });

  await page.goto(`${url}/account`);
  await page.press('Sign out');
  await shows(page, { theme: 'light', palette: 'colour-blind' });
  await signIn(page, 'Ben');
  await keeps(ben, { theme: 'light', palette: 'colour-blind' });
  expect(sentBy(page)).toHaveLength(3);
});

test("another device's changes come on return to the tab, and are not sent back", async () => {
  const cy = await account(url, 'Cy');
  await change(cy, { theme: 'dark' });
  const page = await open(`${url}/settings`, { as: cy });
  await shows(page, { theme: 'dark' });

  await change(cy, { theme: null, language: 'de', dictionary: { id: 'fr', language: 'fr' } });
  comeBack(page);
  await page.seesHeading('Einstellungen');
  await shows(page, {});
  await page.goto(url);
  await page.sees('Französisch');
  expect(sentBy(page)).toEqual([]);
});

test('a change made during an outage is sent later, and undoes nothing else', async () => {
  const dee = await account(url, 'Dee');
  await change(dee, { theme: 'dark', palette: 'standard' });
  const page = await open(`${url}/settings`, { as: dee });
  await shows(page, { theme: 'dark', palette: 'standard' });

  const mend = page.intercept(/accounts\/me\/settings/, answers.badGateway);
  await page.press('Whiteboard', 'radio');
  await change(dee, { palette: 'colour-blind' });
  await page.reload();
  await shows(page, { theme: 'light', palette: 'standard' });
  mend();
  await keeps(dee, { theme: 'light', palette: 'colour-blind' });
  await shows(page, { theme: 'light', palette: 'colour-blind' });
});

test('a choice that is taken back after a lost answer stays taken back', async () => {
  const eve = await account(url, 'Eve');
  await change(eve, { theme: 'dark' });
  const page = await open(`${url}/settings`, { as: eve });
  await shows(page, { theme: 'dark' });

  const mend = page.intercept(/^PATCH/, answers.lost);
  await page.press('Whiteboard', 'radio');
  await keeps(eve, { theme: 'light' });
  await page.press('Chalkboard', 'radio');
  mend();
  await keeps(eve, { theme: 'dark' });
});

test('a stored value that the server refuses holds up no other', async () => {
  const fay = await account(url, 'Fay');
  const page = await open(`${url}/settings`, { as: fay });
  page.window.localStorage.setItem('reverse-hangman:theme', '"sepia"');
  await page.press('Colour-blind', 'radio');
  await keeps(fay, { palette: 'colour-blind' });
});
