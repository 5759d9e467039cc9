import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { guest, lobby } from '../../frontend/src/testing/set-up';
import { admin } from '../testing/admins';
import { oddSiteName } from '../testing/previews';
import { scratchFolder, startServer } from '../testing/processes';
import { openArena } from '../testing/tournaments';
import { screens, visit, visitAs } from './testing/browser';
import { expectAccessible, expectFit } from './testing/checks';
import { button, openPage, press, sees, seesHeading } from './testing/player';
import { startMatch, submitWord, yourKeyboard } from './testing/player';

const env = { DATA_DIR: scratchFolder(), SITE_NAME: oddSiteName, BASE_PATH: '/games/' };
let url;
beforeAll(async () => {
  mkdirSync(join(env.DATA_DIR, 'pages'));
  const text = '# Privacy\n\n<img src=x onerror=alert(1)> See the [imprint](imprint.md).';
  writeFileSync(join(env.DATA_DIR, 'pages/privacy.md'), text);
  writeFileSync(join(env.DATA_DIR, 'pages/imprint.md'), '# Imprint\n\nAda');
  ({ url } = await startServer(env));
});

test("the narrowest phone shows the site's name, and the host's pages as text", async () => {
  const page = await visit(`${url}/`, { ...screens.phone, viewport: { width: 320, height: 568 } });
  await page.getByRole('link', { name: oddSiteName }).waitFor();
  await openPage(page, 'Privacy');
  await sees(page, '<img src=x onerror=alert(1)>');
  expect(await page.title()).toBe(`Privacy · ${oddSiteName}`);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  await expectAccessible(page);
  await press(page.getByRole('link', { name: 'imprint', exact: true }));
  await seesHeading(page, 'Imprint');
});

test("both big screens lead to the host's pages, and still fit", async () => {
  const party = await lobby(url, ['Ann'], { settings: {}, party: { source: 'dictionary' } });
  const arena = await openArena([await guest(url, 'Bob')]);
  for (const path of [party.path, `/t/${arena.code}`]) {
    const page = await visit(`${url}${path}/screen`);
    await seesHeading(page, '1 player is in');
    const imprint = page.getByRole('link', { name: 'Imprint' });
    await imprint.waitFor();
    await expectFit(page);
    await press(imprint);
    await seesHeading(page, 'Imprint');
  }
});

test("an admin's notice reaches a round, which still fits, and stays dismissed", async () => {
  const player = await visit(`${url}/`, screens.phone);
  await player.clock.install();
  await player.reload();
  await startMatch(player, 'friend');
  await submitWord(player, 'clock');
  await yourKeyboard(player).waitFor({ state: 'attached' });

  const text = 'We restart at 18:00. Your games will wait for you. '.repeat(3).slice(0, 140);
  const desk = await visitAs(await admin(url, env), '/admin/notice');
  await desk.getByLabel('Text').fill(text);
  await press(button(desk, 'Post the notice'));
  await button(desk, 'Withdraw it').waitFor();
  await expectAccessible(desk);

  await player.clock.fastForward(30_000);
  const heard = player.locator('[aria-live=polite]').getByText(text);
  await heard.waitFor();
  await expectFit(player);
  await press(button(player, 'Dismiss this notice'));
  await heard.waitFor({ state: 'detached' });
  expect(await player.evaluate(() => localStorage['reverse-hangman:dismissed-notice'])).toMatch(
    text,
  );

  await press(button(desk, 'Withdraw it'));
  await sees(desk, 'There is no notice now.');
});
