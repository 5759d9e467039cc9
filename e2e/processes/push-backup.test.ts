import { join } from 'node:path';
import { eventually } from '@reverse-hangman/shared/node/testing/kit';
import { startPushService } from '../../game-service/src/push/testing/push-service';
import { command, succeeds } from '../testing/backups';
import { guest, visitor } from '../testing/players';
import { scratchFolder, startServer, stopWithFile } from '../testing/processes';

test('a backup carries the keys and the subscriptions, so a browser is pushed to as before', async () => {
  const service = await startPushService();
  stopWithFile(service.close);
  const [old, fresh] = [1, 2].map(() => ({
    DATA_DIR: scratchFolder(),
    PUSH_HOSTS: service.origin,
  }));
  const first = await startServer(old);
  const ada = await guest(first.url, 'Ada');
  // It takes only what is signed with the key that it has subscribed with.
  const { got, publicKey } = await service.subscribe(ada);
  const file = join(scratchFolder(), 'site.backup');
  expect(await command(old, 'backup', file)).toEqual(succeeds(/^Backed up/));
  await first.kill();

  expect(await command(fresh, 'restore', file)).toEqual(succeeds(/^Restored/));
  const { url } = await startServer(fresh);
  await visitor(url, ada.token).get('/push/key').expect(200, { publicKey });
  const ben = await guest(url, 'Ben');
  await ben.post('/invitations', { kind: 'ghost', days: 1, to: ada.id }).expect(201);
  await eventually(() => expect(got).toMatchObject([{ body: expect.stringContaining('Ben') }]));
});
