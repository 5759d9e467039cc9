import { readdirSync, readFileSync } from 'node:fs';
import { eventually } from '@reverse-hangman/shared/node/testing/kit';
import { storageOf } from '../../frontend/src/testing/set-up';
import { guest } from '../testing/players';
import { root, startServer } from '../testing/processes';
import { expectFailedRequests, fetchedFiles, screens, visit } from './testing/browser';
import { key, press, sees, seesHeading, seesKey } from './testing/player';

let url;
beforeAll(async () => {
  ({ url } = await startServer({ BASE_PATH: '/games/', SITE_NAME: 'Tom & <Co>' }));
});

const textsFolder = `${root}/shared/generated/texts`;
const languages = readdirSync(textsFolder).map((file) => file.replace('.json', ''));
const textsOf = (language) => JSON.parse(readFileSync(`${textsFolder}/${language}.json`, 'utf8'));

/** Opens a page whose site script does not come before `start` is called. */
async function visitSlowly(path, options = {}, entries?) {
  const page = await visit(`${url}/manifest.json`, { ...screens.phone, ...options }, entries);
  let start;
  const held = new Promise((resolve) => (start = resolve));
  await page.route('**/assets/site-*.js', (route) => held.then(() => route.continue()));
  await page.goto(url + path, { waitUntil: 'commit' });
  return { page, start };
}

const boxesOn = (page) =>
  page
    .locator('header bdi, h1, h1 + p, main svg[data-seat]')
    .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));

async function sendWord() {
  const maker = await guest(url, 'Ann');
  const terms = { kind: 'reverse-hangman', words: [{ word: 'clock' }] };
  return { maker, code: (await maker.post('/challenges', terms).expect(201)).body.code };
}

test.each([...languages.map((language) => [language, 'phone']), ['en', 'desktop']])(
  'home shows in %s on a %s before the site starts, and then stays put',
  async (locale, screen) => {
    const { headline } = textsOf(locale).home;
    const { page, start } = await visitSlowly('/', { ...screens[screen], locale });
    await sees(page, headline);
    expect(await page.locator('header bdi').innerText()).toBe('Tom & <Co>');
    expect(await page.locator('a, button, input, summary').filter({ visible: true }).count()).toBe(
      0,
    );
    const before = await boxesOn(page);
    expect(before.length).toBeGreaterThanOrEqual(4);

    start();
    await seesHeading(page, headline);
    expect(await boxesOn(page)).toEqual(before);
  },
);

test('a chosen language and theme count from the first paint', async () => {
  const chosen = { 'reverse-hangman:language': '"de"', 'reverse-hangman:theme': '"dark"' };
  const { page } = await visitSlowly('/', { locale: 'en' }, chosen);
  await sees(page, textsOf('de').home.headline);
  expect(await page.locator('html').getAttribute('data-theme')).toBe('dark');
});

test("a newcomer's board is made before the site starts, for one guest", async () => {
  const { maker, code } = await sendWord();
  const { page, start } = await visitSlowly(`/c/${code}`, { locale: 'de' });
  await page.waitForFunction(() => location.pathname.startsWith('/games/games/'));
  start();
  await press(key(page, 'z'));
  await page.locator('[data-letter=z][data-used=true]').waitFor();

  const stored = await page.evaluate(() => localStorage.getItem('reverse-hangman:session'));
  expect(JSON.parse(stored).player.name).toMatch(/^Gast \d{4}$/);
  expect((await maker.get(`/challenges/${code}`)).body.playerCount).toBe(1);
});

test("a newcomer's round needs neither the challenge's page nor the site's other texts, which follow", async () => {
  expectFailedRequests(/net::ERR_FAILED/);
  const { code } = await sendWord();
  const page = await visit(`${url}/manifest.json`, { ...screens.phone, locale: 'de' });
  await page.route('**/assets/de-*.json', (route) => route.abort());
  await page.goto(`${url}/c/${code}`);
  await press(key(page, 'z'));
  await seesKey(page, 'z', 'gestrichen');
  const before = await page.locator('body').ariaSnapshot();
  expect((await fetchedFiles(page)).join()).not.toContain('challenge-page');

  await press(page.getByRole('link', { name: 'Einstellungen' }));
  await page.getByRole('radio', { name: 'English' }).waitFor();
  expect(await page.getByRole('dialog').innerText()).not.toMatch(/\w\.\w/);
  await page.unroute('**/assets/de-*.json');
  await sees(page, textsOf('de').settings.theme.dark);
  await page.keyboard.press('Escape');
  await page.getByRole('dialog').waitFor({ state: 'hidden' });
  expect(await page.locator('body').ariaSnapshot()).toBe(before);
});

test("a known player's link asks for the challenge's page and all texts before the site starts", async () => {
  const { maker, code } = await sendWord();
  const { page } = await visitSlowly(`/c/${code}`, {}, storageOf(maker));
  await eventually(async () => {
    const files = (await fetchedFiles(page)).join();
    expect(files).toMatch(/assets\/challenge-page-[\w-]+\.js/);
    expect(files).toMatch(/assets\/en-[\w-]+\.json/);
  });
});

test.each([
  [
    'the first answer is lost',
    (page) => page.route('**/challenges/*/games', (route) => route.abort(), { times: 1 }),
  ],
  [
    'storage is blocked',
    (page) =>
      page.addInitScript(() =>
        Object.defineProperty(window, 'localStorage', {
          get() {
            throw new DOMException('Blocked', 'SecurityError');
          },
        }),
      ),
  ],
])('the site opens the board itself if %s', async (_, hinder) => {
  expectFailedRequests(/net::ERR_FAILED/);
  const { maker, code } = await sendWord();
  const page = await visit(`${url}/manifest.json`, screens.phone);
  await hinder(page);
  await page.goto(`${url}/c/${code}`);
  await press(key(page, 'z'));
  await seesKey(page, 'z');
  expect((await maker.get(`/challenges/${code}`)).body.playerCount).toBe(1);
});
