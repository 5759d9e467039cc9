import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { eventually } from '@reverse-hangman/shared/node/testing/kit';
import { admin } from '../testing/admins';
import { command } from '../testing/backups';
import { visitor } from '../testing/players';
import { expectOddSiteName, oddSiteName } from '../testing/previews';
import { scratchFolder, startServer } from '../testing/processes';

const siteAt = async ({ url }) => (await visitor(url).get('/site').expect(200)).body;

test("the site's name stays text in titles, previews and the app", async () => {
  const server = await startServer({ SITE_NAME: oddSiteName });
  await expectOddSiteName(server.url);
  expect((await siteAt(server)).name).toBe(oddSiteName);
});

test('a notice outlives a crash, and each act is logged once', async () => {
  const env = { DATA_DIR: scratchFolder() };
  const first = await startServer(env);
  const { token } = await admin(first.url, env);
  const post = (text) =>
    visitor(first.url, token).send('put', '/admin/notice', { text, minutes: 9 });
  for (const text of [' ', 'a\nb', 'a'.repeat(141)]) await post(text).expect(400);
  const { body: notice } = await post('<b>Restart</b>').expect(200);
  await post('<b>Restart</b>').expect(200, notice);
  await first.kill();

  const second = await startServer(env);
  expect((await siteAt(second)).notice).toEqual(notice);
  const head = visitor(second.url, token);
  for (let times = 0; times < 2; times++) await head.send('delete', '/admin/notice').expect(204);
  expect((await siteAt(second)).notice).toBeNull();
  expect((await head.get('/admin/log')).body.items).toMatchObject([
    { act: 'withdraw-notice', by: { name: 'Head' }, subject: '<b>Restart</b>' },
    { act: 'post-notice', by: { name: 'Head' }, subject: '<b>Restart</b>' },
    { act: 'promote' },
  ]);
});

test('a closed site shows a new page to anybody, and a backup carries it', async () => {
  const env = { DATA_DIR: scratchFolder(), SIGN_UP: 'closed', GUESTS: 'off', PUBLIC_DATA: 'off' };
  const server = await startServer(env);
  const bytes = Buffer.from('\ufeff# Über uns\r\n\r\nHallo', 'utf16le');
  writeFileSync(join(env.DATA_DIR, 'pages/Über uns.MD'), bytes);
  await eventually(() => visitor(server.url).get('/site/pages/%C3%BCber-uns').expect(200));

  const file = join(scratchFolder(), 'site.backup');
  await command(env, 'backup', file);
  const target = { DATA_DIR: scratchFolder() };
  const page = join(target.DATA_DIR, 'pages/Über uns.MD');
  mkdirSync(join(target.DATA_DIR, 'pages'));
  writeFileSync(page, '# Newer');
  expect((await command(target, 'restore', file)).stderr).toMatch('another pages/Über uns.MD');
  expect(readFileSync(page, 'utf8')).toBe('# Newer');
  await command(target, 'restore', file, '--replace');
  expect(readFileSync(page)).toEqual(bytes);
});
