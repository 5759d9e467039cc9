// Each request of the admin page, on a whole site with a large history. The aim is under 200 ms.
// npm run bench:admin -- [--accounts 100000] [--stored 2000] [--calls 50] [--whole]
//   [sqlite:1000000 | mysql:1000000]
// `--stored` is how many games go through the service's own code; the rest are copies of them.
// The copies have no rounds, replays or rating changes, which no request reads. `--whole` adds them.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { openDatabase } from '../history-service/src/database/open';
import { addAccountsAndActs } from './admin/fill';
import { measure, requestsOf, type Timing } from './admin/requests';
import { fill } from './history/fill';
import { startOwnMysql } from './history/mysql';
import { sqliteBulk } from './history/sqlite';
import { start, type Started } from './server-process';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    accounts: { type: 'string', default: '100000' },
    stored: { type: 'string', default: '2000' },
    calls: { type: 'string', default: '50' },
    whole: { type: 'boolean', default: false },
  },
});
const [name = 'sqlite:1000000', ...others] = positionals;
const [, engine, size] = /^(mysql|sqlite):([1-9]\d{2,6})$/.exec(name) ?? [];
const [accounts, calls] = [Number(values.accounts), Number(values.calls)];
const stored = Math.min(Number(size), Number(values.stored));
const copies = Math.round(Number(size) / stored);
const enoughAccounts = accounts >= Number(size) / 50 + 10 * calls && accounts <= 1_000_000;
if (others.length > 0 || !(stored >= 100 && copies <= 1000 && calls >= 1 && enoughAccounts)) {
  console.error(
    'Give one size such as "sqlite:1000000", --stored of at least 100 and a thousandth of it, --calls of 1 or more, and up to a million --accounts: one for 50 games, and ten for each call.',
  );
  process.exit(1);
}

const folder = mkdtempSync(join(tmpdir(), 'reverse-hangman-bench-'));
const mysql = engine === 'mysql' ? await startOwnMysql(folder) : undefined;
const settings = { DATA_DIR: folder, ...(mysql && { DATABASE_URL: mysql.url }) };
let server: Started | undefined;

async function cleanUp(): Promise<void> {
  await server?.stop();
  await mysql?.stop();
  rmSync(folder, { recursive: true, force: true });
}
process.once('SIGINT', () => void cleanUp().finally(() => process.exit(130)));

try {
  const database = await openDatabase(settings, 'dist/migrations', { isCommand: Boolean(mysql) });
  const bulk = mysql ?? sqliteBulk(database);
  const people = await bulk.inBulk(async () => {
    const contents = await fill(database, bulk, stored, copies, { withRounds: values.whole });
    return addAccountsAndActs(database, contents, accounts);
  });
  console.log(`Filled in ${process.uptime().toFixed(0)} s.`);

  const timings: Record<string, Timing> = {};
  for (const table of ['Game', 'Account']) {
    timings[`baseline: COUNT(*) of ${table}`] = await measure(5, () =>
      database.$queryRawUnsafe(`SELECT COUNT(*) FROM ${table}`),
    );
  }
  await database.$disconnect();

  server = await start(['dist/cli.js', 'serve'], {
    ...settings,
    BACKUP_SCHEDULE: 'off',
    LOG_LEVEL: 'warn',
  });
  const body = { name: 'Head', password: 'a long password' };
  const { token } = await server.api()('POST /accounts', { body });
  execFileSync(process.execPath, ['dist/cli.js', 'accounts', 'promote', body.name], {
    env: settings,
  });

  const api = server.api(token);
  for (const [request, send] of Object.entries(requestsOf(api, people)))
    timings[request] = await measure(calls, send);
  const { census } = await api('GET /admin/overview');
  console.log(`${engine}: ${census?.games} games and ${census?.accounts} accounts. Milliseconds:`);
  console.table(timings);
} finally {
  await cleanUp();
}
