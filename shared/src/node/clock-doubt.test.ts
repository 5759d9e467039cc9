import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { dayMs } from '../games/daily';
import { doubtClock } from './clock-doubt';

const folder = mkdtempSync(join(tmpdir(), 'reverse-hangman-'));
afterAll(() => rmSync(folder, { recursive: true }));

const first = 20_000;

/** Starts a process on each of these days, and gives the day that it would delete by. */
async function believedOn(days) {
  const home = { redis: null, dataDir: mkdtempSync(join(folder, 'site-')) };
  const believed = [];
  for (const day of days) {
    const safeTime = doubtClock(home, 'games', 3 * dayMs, { now: () => (first + day) * dayMs });
    believed.push(Math.max((await safeTime()) / dayMs - first, -1));
  }
  return believed;
}

test.each([
  ['a clock that runs on is believed from its second day', [0, 1, 2, 3], [-1, 1, 2, 3]],
  ['a jump that is put right never counts', [0, 1, 101, 102, 3, 4], [-1, 1, 1, 2, 2, 3]],
  ['one that stays counts in the end', [0, 1, 101, 102, 103, 104], [-1, 1, 1, 2, 3, 104]],
  ['the way back from the past is doubted too', [100, 101, 1, 102], [-1, 101, 1, 1]],
  ['a first start may be wrong too', [100, 0, 1], [-1, -1, 1]],
  ['a server that runs once a week is a week behind', [0, 7, 14, 21], [-1, 0, 7, 14]],
  ['a second start under a wrong clock does not confirm it', [0, 1, 101, 103, 4], [-1, 1, 1, 1, 1]],
  ['nor one under the wrong clock of a first start', [100, 102], [-1, -1]],
])('%s', async (_story, days, expected) => {
  expect(await believedOn(days)).toEqual(expected);
});
