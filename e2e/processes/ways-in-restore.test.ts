import { join } from 'node:path';
import { browserOn, startProvider } from '../../history-service/src/oidc/testing/provider';
import { command } from '../testing/backups';
import { visitor } from '../testing/players';
import { scratchFolder, startServer, stopWithFile } from '../testing/processes';
import { account } from '../testing/sockets';

test('a restore revives no used code and no undone link', async () => {
  const school = await startProvider();
  stopWithFile(school.close);
  const site = { DATA_DIR: scratchFolder(), ...school.settings };
  const file = join(scratchFolder(), 'site.backup');
  const server = await startServer(site);
  school.serve(server.url);
  const ada = await account(server.url, 'Ada');
  const confirmation = { password: 'long enough' };
  const { codes } = (await ada.post('/accounts/me/recovery-codes', confirmation)).body;
  const browser = browserOn(ada.send);
  await browser.visit('ada');
  expect((await browser.send('put', '/accounts/me/oidc', confirmation)).status).toBe(204);
  const recover = (url, code, password) =>
    visitor(url).post('/sessions/recovery', { name: 'Ada', code, password });

  expect(await command(site, 'backup', file)).toMatchObject({ code: 0 });
  await ada.send('delete', '/accounts/me/oidc', confirmation).expect(204);
  await recover(server.url, codes[0], 'the second one').expect(201);
  await server.kill();
  expect(await command(site, 'restore', file, '--replace')).toMatchObject({ code: 0 });

  const { url } = await startServer(site);
  expect((await recover(url, codes[0], 'the third one')).body.reason).toBe('code-used');
  const { token } = (await recover(url, codes[1], 'the third one').expect(201)).body;
  expect((await visitor(url, token).get('/accounts/me')).body.waysIn.provider).toBeNull();
});
