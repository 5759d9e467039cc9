import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { eventually, testKit } from '@reverse-hangman/shared/node/testing/kit';
import { openStore } from '../store/open';
import { eventOf } from '../store/testing/contract';
import { subscribe } from './subscribe';
import { subscriberContract } from './testing/contract';

const folder = mkdtempSync(join(tmpdir(), 'reverse-hangman-'));
afterAll(() => rmSync(folder, { recursive: true }));

function newPlace() {
  const dataDir = mkdtempSync(join(folder, 'data-'));
  return { open: () => openStore(dataDir, null), env: { DATA_DIR: dataDir, REDIS_URL: '' } };
}

describe('a subscriber of the embedded store', () => subscriberContract(newPlace));

test('a game is heard of behind hundreds that fail', async () => {
  const store = await newPlace().open();
  const ids = [...Array(300).keys(), 'sound'].map(String);
  await Promise.all(
    ids.map((id) => store.put({ type: 'event', subscriber: 'flaky', event: eventOf(id, 1) })),
  );
  const heard = [];
  const job = subscribe(store, testKit().logger, {
    name: 'flaky',
    types: ['turn'],
    async handle({ gameId }) {
      if (gameId !== 'sound') throw new Error('down');
      heard.push(gameId);
    },
  });
  await eventually(() => expect(heard).toEqual(['sound']));
  await job.stop();
  await store.close();
});
