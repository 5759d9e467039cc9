// history-service on full databases: each route's latency, the export's memory and the intake rate.
// npm run bench:history -- [--stored 10000] [--calls 200] [mysql:100000 mysql:1000000 sqlite:100000]
// `--stored` is how many games go through the service's own code; the rest are copies of them.
import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { createTokens } from '@reverse-hangman/shared/node/tokens';
import { openDatabase } from '../history-service/src/database/open';
import { measureBaseline } from './history/baseline';
import { fill } from './history/fill';
import { populationFor } from './history/games';
import { measureLatency } from './history/latency';
import { startOwnMysql } from './history/mysql';
import type { Site } from './history/site';
import { measureExport, measureIntake } from './history/throughput';
import { runHistoryService } from './history/service';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    stored: { type: 'string', default: '10000' },
    calls: { type: 'string', default: '200' },
  },
});
const calls = Number(values.calls);
const defaults = ['mysql:100000', 'mysql:1000000', 'sqlite:100000'];
const names = positionals.length > 0 ? positionals : defaults;
if (
  !names.every((name) => /^(mysql|sqlite):[1-9]\d{2,6}$/.test(name)) ||
  !(Number(values.stored) >= 100 && calls >= 1)
) {
  console.error(
    `Give sizes such as "${defaults.join(' ')}", --stored of 100 or more, and --calls of 1 or more.`,
  );
  process.exit(1);
}

const folder = mkdtempSync(join(tmpdir(), 'reverse-hangman-bench-'));
const mysql = names.some((name) => name.startsWith('mysql')) ? await startOwnMysql() : undefined;
const sites: Site[] = [];

async function cleanUp(): Promise<void> {
  for (const { server, database } of sites.splice(0)) {
    await Promise.all([server.stop(), database.$disconnect()]);
  }
  await mysql?.stop();
  rmSync(folder, { recursive: true });
}
process.once('SIGINT', () => void cleanUp().finally(() => process.exit(130)));

/** Fills a database, and gives what starts the service on it. */
async function prepareSite(name: string, index: number): Promise<() => Promise<Site>> {
  const games = Number(name.split(':')[1]);
  const stored = Math.min(games, Number(values.stored));
  const copies = Math.round(games / stored);
  const own = name.startsWith('mysql') ? await mysql?.newDatabase() : undefined;
  const settings = {
    DATA_DIR: join(folder, String(index)),
    ...(own && { DATABASE_URL: own.url }),
  };
  const before = performance.now();
  const database = await openDatabase(settings, 'dist/migrations');
  const run = own?.run ?? ((statement: string) => database.$executeRawUnsafe(statement));
  const gameIds = await fill(database, run, stored, copies);
  console.log(
    `${name}: ${stored * copies} games in ${((performance.now() - before) / 1000).toFixed(0)} s`,
  );

  return async () => {
    const AUTH_SECRET = randomUUID();
    const server = await runHistoryService({ ...settings, AUTH_SECRET });
    const tokens = createTokens(AUTH_SECRET);
    return { name, database, run, server, tokens, copies, people: populationFor(stored), gameIds };
  };
}

async function report(title: string, measure: (site: Site) => Promise<object>): Promise<void> {
  const table: Record<string, object> = {};
  for (const site of sites) table[site.name] = await measure(site);
  console.log(title);
  console.table(table);
}

const inBulk = (work: () => Promise<void>): Promise<void> => mysql?.inBulk(work) ?? work();

try {
  const starters: (() => Promise<Site>)[] = [];
  await inBulk(async () => {
    for (const [index, name] of names.entries()) starters.push(await prepareSite(name, index));
  });
  for (const start of starters) sites.push(await start());
  console.log('Milliseconds over HTTP, median / p95');
  console.table(await measureLatency(sites, calls));
  await report('Baseline: milliseconds without the totals', measureBaseline);
  await report('Intake: games a second', (site) => measureIntake(site, calls));
  // Nobody may export the unlisted games of others, so all are made listed.
  await inBulk(async () => {
    for (const { run } of sites) await run('UPDATE Game SET listed = 1 WHERE listed = 0');
  });
  await report('Export', measureExport);
} finally {
  await cleanUp();
}
