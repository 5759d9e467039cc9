// history-service on a full database: each route's latency, and how fast games go in and come out.
// npm run bench:history -- [--stored 10000] [--calls 100] [--rebuild] [--keep FOLDER]
//   [mysql:1000000 | sqlite:100000]
// `--stored` is how many games go through the service's own code; the rest are copies of them.
// `--rebuild` also times `stats rebuild`, and checks the copied totals against it.
// `--keep` leaves the data in a folder, where the next run of that size finds it and only measures.
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { openDatabase } from '../history-service/src/database/open';
import { fill } from './history/fill';
import { measureBaseline, measureLatency } from './history/latency';
import { startOwnMysql } from './history/mysql';
import { startSite, type Contents, type Site } from './history/site';
import { sqliteBulk } from './history/sqlite';
import {
  firstFreeDay,
  laterGames,
  measureExport,
  measureIntake,
  measureMigration,
  measureRebuild,
} from './history/throughput';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    stored: { type: 'string', default: '10000' },
    calls: { type: 'string', default: '100' },
    rebuild: { type: 'boolean', default: false },
    keep: { type: 'string' },
  },
});
const [name = 'mysql:1000000', ...others] = positionals;
const [, engine, size] = /^(mysql|sqlite):([1-9]\d{2,6})$/.exec(name) ?? [];
const calls = Number(values.calls);
const stored = Math.min(Number(size), Number(values.stored));
const copies = Math.round(Number(size) / stored);
if (others.length > 0 || !(stored >= 100 && copies <= 1000 && calls >= 1)) {
  console.error(
    'Give one size such as "mysql:1000000" or "sqlite:100000", --stored of at least 100 and a thousandth of it, and --calls of 1 or more.',
  );
  process.exit(1);
}

const folder = values.keep
  ? resolve(values.keep, `${engine}-${stored}x${copies}`)
  : mkdtempSync(join(tmpdir(), 'reverse-hangman-bench-'));
const contentsFile = join(folder, 'contents.json');
if (values.keep && existsSync(folder) && !existsSync(contentsFile)) {
  console.error(`${folder} was not filled to the end. Remove it.`);
  process.exit(1);
}
mkdirSync(folder, { recursive: true });
const mysql = engine === 'mysql' ? await startOwnMysql(folder) : undefined;
const settings = { DATA_DIR: folder, ...(mysql && { DATABASE_URL: mysql.url }) };
let site: Site | undefined;

async function cleanUp(): Promise<void> {
  await site?.stop();
  await mysql?.stop();
  if (!values.keep) rmSync(folder, { recursive: true, force: true });
}
process.once('SIGINT', () => void cleanUp().finally(() => process.exit(130)));

const heading = (text: string): void => console.log(`[${process.uptime().toFixed(0)} s] ${text}`);

try {
  const database = await openDatabase(settings, 'dist/migrations', { isCommand: Boolean(mysql) });
  if (!existsSync(contentsFile)) {
    const bulk = mysql ?? sqliteBulk(database);
    const filled = await bulk.inBulk(() => fill(database, bulk, stored, copies));
    writeFileSync(contentsFile, JSON.stringify(filled));
  }
  const contents = JSON.parse(readFileSync(contentsFile, 'utf8')) as Contents;
  const day = await firstFreeDay(database);
  heading(
    `${name}: ${stored * copies} games. Baseline: milliseconds by GROUP BY over half of them`,
  );
  console.table(await measureBaseline(database));

  const rates: Record<string, number> = {};
  if (values.rebuild) rates['stats rebuild'] = await measureRebuild(database);
  const migrated = await measureMigration(database, laterGames(contents, 30 * calls, day));
  rates['migration from the first release'] = migrated;
  await database.$disconnect();

  site = await startSite(settings, contents);
  const latencies = await measureLatency(site, calls);
  heading('Milliseconds over HTTP, median / p95');
  console.table(latencies);

  rates['intake, one game a call'] = await measureIntake(site, laterGames(site, calls, day + 1), 1);
  rates['intake, 50 games a call'] = await measureIntake(
    site,
    laterGames(site, 50 * calls, day + 2),
    50,
  );
  heading('Games a second');
  console.table(rates);
  const minutes = ((stored * copies) / migrated / 60).toFixed(1);
  console.log(`At that rate, migrating this many games takes ${minutes} minutes.`);

  const exported = await measureExport(site);
  heading('Export');
  console.table(exported);
} finally {
  await cleanUp();
}
