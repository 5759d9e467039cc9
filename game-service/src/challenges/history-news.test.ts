import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { eventually, testKit } from '@reverse-hangman/shared/node/testing/kit';
import { openStore } from '../store/open';
import { startHistoryNews } from './history-news';

let folder, store, time, standing, told, isDown, news;

const start = () =>
  startHistoryNews({
    documents: store.documents,
    standingOf: async () => standing,
    async tell(code, what) {
      told.push({ code, ...what, heard: !isDown });
      if (isDown) throw new Error('History is down.');
    },
    now: () => time,
    logger: testKit().logger,
  });

beforeEach(async () => {
  folder = mkdtempSync(join(tmpdir(), 'reverse-hangman-'));
  [store, time, told, isDown] = [await openStore(folder, null), 0, [], false];
  standing = { version: 0, open: true };
  news = start();
});
afterEach(async () => {
  await news.job.stop();
  await store.close();
  rmSync(folder, { recursive: true });
});

const allTold = () =>
  eventually(async () => expect(await store.documents('reminders').count()).toBe(0));

test('history hears of a closing once it is back, and of a deletion as the last word', async () => {
  isDown = true;
  await news.around('ABC', async () => (standing = { version: 1, open: false }));
  await eventually(() => expect(told).not.toEqual([]));
  isDown = false;
  news.job.wake();
  await allTold();
  expect(told.at(-1)).toEqual({ code: 'ABC', version: 1, open: false, heard: true });

  await news.around('ABC', async () => (standing = null));
  await allTold();
  expect(told.at(-1)).toMatchObject({ version: 2 ** 31 - 1, open: false });
});

test('it hears of a change whose process died just after storing it', async () => {
  await new Promise((stored) => {
    void news.around('ABC', () => {
      stored((standing = { version: 2, open: true }));
      return new Promise(() => undefined);
    });
  });
  await news.job.stop();
  expect(told).toEqual([]);

  time += 60_000;
  news = start();
  await allTold();
  expect(told).toEqual([{ code: 'ABC', version: 2, open: true, heard: true }]);
});
