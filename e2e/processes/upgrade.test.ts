import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { dayMs } from '@reverse-hangman/shared/games/daily';
import Sqlite from 'libsql';
import { command, fails, succeeds } from '../testing/backups';
import { scratchFolder, startServer } from '../testing/processes';
import { clockOf, expectSameAnswers, expectToGoOn, folderOf } from '../upgrade/checks';
import { expectMultiplied, killMidway, multiplyGames } from '../upgrade/cut-short';
import { readFixture } from '../upgrade/fixture';

const site = readFixture('format-1.folder');

describe("a killed server's folder of format 1", () => {
  test('answers as it did, plays on, and from then on misses its live games', async () => {
    const env = folderOf(site);
    const server = await startServer(env);
    await expectSameAnswers(server.url, site);
    await expectToGoOn(server.url, site);
    await server.kill();

    rmSync(join(env.DATA_DIR, 'games.sqlite'));
    expect(await command(env, 'serve')).toEqual(fails(/^The live games in \S+ are gone/));
  });

  test('misses its history even before that', async () => {
    const env = folderOf(site);
    rmSync(join(env.DATA_DIR, 'history.sqlite'));
    expect(await command(env, 'serve')).toEqual(fails(/^The history in \S+ is gone/));
  });

  test('loses nothing to starts with the clock 100 and 400 days ahead', async () => {
    const env = folderOf(site);
    for (const days of [100, 0, 400])
      await (await startServer({ ...env, ...clockOf(site, days * dayMs) })).kill();
    const { url } = await startServer(env);
    // The days of the daily challenges have ended meanwhile, and ratings have aged.
    const kept = ({ question }) => /^\/(history|games|rooms|dictionaries)\//.test(question[1]);
    await expectSameAnswers(url, { ...site, answers: site.answers.filter(kept) });
    await expectToGoOn(url, site);
  });
});

test('a backup of format 1 answers as its site did, and plays on', async () => {
  const env = { DATA_DIR: scratchFolder(), ...clockOf(site) };
  expect(await command(env, 'restore', 'e2e/testing/format-1.backup')).toEqual(
    succeeds(/\d\d finished games, 5 accounts, .* 2 undelivered results, 2 word lists/),
  );
  const { url } = await startServer(env);
  await expectSameAnswers(url, site);
  await expectToGoOn(url, site);
});

test('a migration that is killed midway goes on, also from a backup of that moment', async () => {
  const open = ({ DATA_DIR }) => new Sqlite(join(DATA_DIR, 'history.sqlite'), { timeout: 5000 });
  const counter = (sqlite) => (table) =>
    sqlite.prepare(`SELECT COUNT(*) FROM ${table}`).raw().get()[0];
  const env = folderOf(site);
  const sqlite = open(env);
  sqlite.exec(multiplyGames);
  await killMidway(env, site, counter(sqlite));

  const [file, other] = [join(scratchFolder(), 'backup'), { ...env, DATA_DIR: scratchFolder() }];
  expect(await command(env, 'backup', file)).toEqual(succeeds(/^Backed up/));
  expect(await command(other, 'restore', file)).toEqual(succeeds(/^Restored/));
  for (const one of [env, other])
    await expectMultiplied((await startServer(one)).url, site, counter(open(one)));
});
