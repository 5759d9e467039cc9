// Storing a million games by the service's own code takes most of an hour, and counting them again
// a good part of that. So it stores and counts one year of games, and SQL copies those rows and
// their totals, with new ids, new players, other words and other times of the same days.
import { dayMs } from '@reverse-hangman/shared/games/daily';
import { seededRandom } from '../../game-service/src/games/random';
import { chunksOf, type Database } from '../../history-service/src/database/database';
import { insertRows } from '../../history-service/src/database/sql';
import { createArchive } from '../../history-service/src/games/archive';
import { storeGames } from '../../history-service/src/games/intake';
import { populationFor, someGame, tagOf, words, year } from './games';
import type { Contents } from './site';

/** The quickest way to many rows that a database has. */
export interface Bulk {
  run: (statement: string) => Promise<unknown>;
  withoutIndexes(table: string, work: () => Promise<unknown>): Promise<unknown>;
  /** Does work with more memory and no logs, and then goes back to the settings for serving. */
  inBulk<Result>(work: () => Promise<Result>): Promise<Result>;
}

/** Each copy has its own part of every day, and these games lie in the first. */
async function storeYear(database: Database, count: number, copies: number): Promise<Contents> {
  const people = populationFor(count);
  const account = { passwordHash: 'none', generation: 1, createdAt: new Date(year.start) };
  await insertRows(
    database,
    'Account',
    people.accounts.map((id) => ({ ...account, id, name: id, nameKey: id })),
  );

  const random = seededRandom(2);
  const records = Array.from({ length: count }, (_, index) => {
    const ms = ((index + random()) / count) * year.ms;
    const time = year.start + ms - (ms % dayMs) + (ms % dayMs) / (copies + 0.01);
    return someGame(people, Math.round(time), random);
  });
  const archive = createArchive(database, Date.now);
  for (const some of chunksOf(records, 900)) await storeGames(archive, some);
  return { copies, people, gameIds: records.map(({ summary }) => summary.id) };
}

async function makeCopies({ run }: Bulk, copies: number): Promise<void> {
  const copyRows = Array.from(
    { length: copies },
    (_, nth) => `(${nth}, '${tagOf(nth)}', ${Math.floor((nth * dayMs) / copies / 1000)})`,
  );
  await run('CREATE TABLE Copy (nth INTEGER, tag VARCHAR(8), seconds INTEGER)');
  await run(`INSERT INTO Copy VALUES ${copyRows.join()}`);
}

/**
 * Swap says which word stands for which in each copy: another from the same octave of ranks, so
 * that Zipf's law holds on. The commonest stand for themselves.
 */
async function makeSwaps({ run }: Bulk): Promise<void> {
  const wordRows = words.map((word, index) => {
    const nth = index + 1;
    const first = nth < 256 ? nth : 2 ** Math.floor(Math.log2(nth));
    const size = nth < 256 ? 1 : Math.min(first, words.length + 1 - first);
    return `('${word}', ${nth}, ${first}, ${size})`;
  });
  for (const statement of [
    'CREATE TABLE Word AS SELECT word, points AS nth, points AS base, points AS size FROM Round LIMIT 0',
    `INSERT INTO Word VALUES ${wordRows.join()}`,
    'CREATE INDEX Word_nth ON Word (nth)',
    `CREATE TABLE Swap AS SELECT a.word AS model, Copy.nth AS copy, b.word AS other
      FROM (SELECT * FROM Word WHERE word IN (SELECT word FROM Round)) a CROSS JOIN Copy
      JOIN Word b ON b.nth = a.base + (a.nth - a.base + Copy.nth * 7919) % a.size`,
    'CREATE INDEX Swap_model ON Swap (model, copy, other)',
    'CREATE TABLE Swaps AS SELECT model, other, COUNT(*) AS times FROM Swap GROUP BY model, other',
    'CREATE INDEX Swaps_model ON Swaps (model, other, times)',
  ])
    await run(statement);
}

/** Moves a table's rows into a table named Model…, while `work` fills it again from there. */
async function refill(bulk: Bulk, table: string, work: () => Promise<unknown>): Promise<void> {
  await bulk.run(`CREATE TABLE Model${table} AS SELECT * FROM ${table}`);
  await bulk.run(`DELETE FROM ${table}`);
  await work();
  await bulk.run(`DROP TABLE Model${table}`);
}

const tagged = (column: string): string => `REPLACE(${column}, '${tagOf(0)}', tag)`;

async function copyRows(database: Database, bulk: Bulk, table: string): Promise<void> {
  function inCopy(column: string): string {
    if (table === 'RatingChange' && column === 'id') return 'NULL';
    if (/^id$|Id$/.test(column)) return tagged(column);
    if (column === 'word') return '(SELECT other FROM Swap WHERE model = word AND copy = nth)';
    if (!/^(finishedAt|startedAt|at)$/.test(column)) return `m.\`${column}\``;
    return database.dialect === 'mysql'
      ? `${column} + INTERVAL seconds SECOND`
      : `strftime('%Y-%m-%dT%H:%M:%f+00:00', ${column}, seconds || ' seconds')`;
  }
  const [row] = await database.$queryRawUnsafe<object[]>(`SELECT * FROM ${table} LIMIT 1`);
  const columns = Object.keys(row ?? {}).map(inCopy);
  // In the order of the table's key, which is the quickest. Sorting in parts keeps it in memory.
  const byTime = ['Game', 'Round', 'Replay'].includes(table);
  const parts = byTime
    ? Array.from(
        { length: 12 },
        (_, month) => `finishedAt LIKE '____-${String(month + 1).padStart(2, '0')}%'`,
      )
    : ['1 = 1'];
  async function insert(): Promise<void> {
    for (const part of parts) {
      await bulk.run(`INSERT INTO ${table} SELECT ${columns.join()}
        FROM Model${table} m CROSS JOIN Copy WHERE ${part} ORDER BY 1, 2`);
    }
  }
  const isLarge = ['Game', 'Round', 'Seat'].includes(table);
  await refill(bulk, table, () => (isLarge ? bulk.withoutIndexes(table, insert) : insert()));
}

async function multiplyTotals(bulk: Bulk, copies: number): Promise<void> {
  await bulk.run(`UPDATE DayTotal SET games = games * ${copies}, players = players * ${copies}`);
  await bulk.run(`UPDATE PlayTotal SET count = count * ${copies}, sum = sum * ${copies}`);
}

async function multiplyWordTotals(database: Database, bulk: Bulk): Promise<void> {
  const by = ['kind', 'dictionary', 'mode'] as const;
  const lists = await database.wordTotal.groupBy({
    by: [...by],
    orderBy: [{ kind: 'asc' }, { dictionary: 'asc' }, { mode: 'asc' }],
  });
  await refill(bulk, 'WordTotal', async () => {
    await bulk.run(`CREATE INDEX ModelWordTotal_list ON ModelWordTotal (${by.join()})`);
    for (const list of lists) {
      const values = by.map((name) => `'${list[name]}'`).join();
      await bulk.run(`INSERT INTO WordTotal
        SELECT ${values}, days, date, other, SUM(count * times), SUM(points * times)
        FROM ModelWordTotal CROSS JOIN Swaps ON model = word WHERE (${by.join()}) = (${values})
        GROUP BY days, date, other ORDER BY days, date, other`);
    }
  });
}

/** Fills a new database with `stored` games, so many times over. Rounds take most of the time. */
export async function fill(
  database: Database,
  bulk: Bulk,
  stored: number,
  copies: number,
  { withRounds = true } = {},
): Promise<Contents> {
  const contents = await storeYear(database, stored, copies);
  await makeCopies(bulk, copies);
  async function copyTables(...tables: string[]): Promise<void> {
    for (const table of tables) await copyRows(database, bulk, table);
  }
  async function copyRounds(): Promise<void> {
    await makeSwaps(bulk);
    await Promise.all([
      copyTables('Round', 'Replay', 'RatingChange'),
      multiplyWordTotals(database, bulk),
    ]);
    for (const table of ['Word', 'Swap', 'Swaps']) await bulk.run(`DROP TABLE ${table}`);
  }
  const [own, same] = [['id', 'name', 'nameKey'], 'passwordHash, generation, createdAt'] as const;
  await bulk.run(`INSERT INTO Account (${own.join()}, ${same})
    SELECT ${own.map(tagged).join()}, ${same} FROM Account CROSS JOIN Copy WHERE nth > 0`);
  await Promise.all([
    copyTables('Seat'),
    copyTables('Game', 'Guest', 'Rating'),
    multiplyTotals(bulk, copies),
    withRounds && copyRounds(),
  ]);
  await bulk.run('DROP TABLE Copy');
  return contents;
}
