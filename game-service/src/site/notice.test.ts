import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openStore } from '../store/open';
import { keepNotice } from './notice';

const folder = mkdtempSync(join(tmpdir(), 'reverse-hangman-'));
const store = await openStore(folder, null);
afterAll(async () => {
  await store.close();
  rmSync(folder, { recursive: true });
});

test('a notice reaches another replica, is not renewed by a repeat, and expires', async () => {
  let time = Date.UTC(2030, 0, 1);
  const [one, other] = [1, 2].map(() => keepNotice(store.documents, () => time));
  const wanted = { text: 'Back soon', minutes: 5 };
  const notice = { text: 'Back soon', until: '2030-01-01T00:05:00.000Z' };
  expect(await Promise.all([one.post(wanted), one.post(wanted)])).toEqual([notice, notice]);
  await other.refresh();
  expect(other.current()).toEqual(notice);

  time += 10_000;
  expect(await other.post(wanted)).toEqual(notice);
  time = Date.parse(notice.until);
  expect([one.current(), await one.withdraw()]).toEqual([null, null]);
});
