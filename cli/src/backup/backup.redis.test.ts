import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openStore } from '@reverse-hangman/game-service';
import { historyServiceSettings, startHistoryService } from '@reverse-hangman/history-service';
import { createKit } from '@reverse-hangman/shared/node/service';
import { readSettings, serverSettings } from '@reverse-hangman/shared/node/settings';
import { startRedis } from '@reverse-hangman/shared/node/testing/redis-server';
import { gamesOf } from './backup';
import { withSite } from './site';

const migrations = 'history-service/prisma/migrations';
const redis = await startRedis();
const folder = mkdtempSync(join(tmpdir(), 'reverse-hangman-'));
afterAll(async () => {
  await redis.remove();
  rmSync(folder, { recursive: true });
});

const gameAt = (revision) => ({
  format: 1,
  id: 'g',
  revision,
  seats: [{ players: [{ id: 'ada' }] }],
  computerAt: [],
  clock: null,
  updatedAt: revision,
  expiresAt: 1000,
});

test('a game that ends during a backup is in it as over, though history has not had it', async () => {
  const kit = await createKit(readSettings(serverSettings, {}), 'secret'.repeat(6));
  const settings = readSettings(historyServiceSettings, { DATA_DIR: folder });
  await (await startHistoryService(settings, kit, migrations)).close();

  const record = { summary: { id: 'g' } };
  const entries = [];
  await withSite({ DATA_DIR: folder, REDIS_URL: redis.url }, async (site) => {
    const { games } = await openStore(folder, site.redis);
    await games.create(gameAt(0));
    for await (const { type, entry } of gamesOf(site, migrations)) {
      if (entries.length === 0) await games.save({ game: gameAt(1), record });
      if (entry) entries.push([type, entry]);
    }
  });

  expect(entries).toMatchObject([
    ['live', { game: gameAt(0), openFor: ['ada'] }],
    ['live', { record }],
    ['ended', { game: gameAt(1), openFor: [] }],
  ]);
});
