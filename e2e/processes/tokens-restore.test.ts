import { join } from 'node:path';
import { eventually } from '@reverse-hangman/shared/node/testing/kit';
import { command } from '../testing/backups';
import { visitor } from '../testing/players';
import { scratchFolder, startServer } from '../testing/processes';
import { account } from '../testing/sockets';

test('after a restore, exactly the listed tokens work, and the settings are back', async () => {
  const site = { DATA_DIR: scratchFolder() };
  const file = join(scratchFolder(), 'site.backup');
  const server = await startServer(site);
  const ada = await account(server.url, 'Ada');
  const make = async (name) => (await ada.post('/tokens', { name, scope: 'play' })).body;
  const [kept, ended] = [await make('Kept'), await make('Ended since')];
  await ada.send('patch', '/accounts/me/settings', { theme: 'dark' }).expect(200);

  expect(await command(site, 'backup', file)).toMatchObject({ code: 0 });
  await ada.send('delete', `/tokens/${ended.id}`).expect(204);
  const later = await make('Made since');
  await server.kill();
  expect(await command(site, 'restore', file, '--replace')).toMatchObject({ code: 0 });

  ada.url = (await startServer(site)).url;
  expect((await ada.get('/tokens')).body.items).toMatchObject([{ name: 'Kept' }]);
  await ada.get('/accounts/me/settings').expect(200, { theme: 'dark' });
  for (const { token } of [ended, later])
    await eventually(() => visitor(ada.url, token).get('/me').expect(401));
  await visitor(ada.url, kept.token).get('/me').expect(200);
});
