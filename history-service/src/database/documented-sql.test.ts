import { readFileSync } from 'node:fs';
import { dayMs } from '@reverse-hangman/shared/games/daily';
import { migrations, provider } from '../testing/database';
import { record, round, startHistory } from '../testing/history';
import { openDatabase } from './open';

const page = readFileSync('docs/sql.md', 'utf8');
const [hardestOnMysql, hardestOnSqlite, firstLetters, busiest, ...others] = Array.from(
  page.matchAll(/^```sql\n(.*?);\n```/gms),
  ([, query]) => query,
);

const daysAgo = (days) => new Date(Date.now() - days * dayMs).toISOString();

let history, database;
beforeAll(async () => {
  history = await startHistory();
  await history.store([
    record({ at: daysAgo(9), rounds: [round('stale', { points: 0, firstLetter: 'e' })] }),
    record({
      at: daysAgo(6),
      rounds: [round('clock', { points: 3 }), round('été', { points: 0, firstLetter: 'é' })],
    }),
    record({
      at: daysAgo(0),
      players: ['ada', 'ben', 'cat'],
      rounds: [
        round('clock', { points: 0 }),
        round('ete', { points: 10 }),
        round('rude', { points: 0, listable: false, guesserId: null, firstLetter: 'q' }),
        round('robot', { points: 0, wordmasterId: null }),
      ],
    }),
    record({
      at: daysAgo(1),
      kind: 'hangman',
      players: ['ada', 'ada'],
      rounds: [round('gallows')],
    }),
  ]);
  database = await openDatabase(history.settings, migrations);
});
afterAll(() => Promise.all([history.close(), database.$disconnect()]));

const answerTo = async (query) =>
  (await database.$queryRawUnsafe(query)).map((row) =>
    Object.values(row).map((value, column) => (column > 0 ? Number(value) : value)),
  );

test('the hardest words of last week', async () => {
  expect(await answerTo(provider === 'mysql' ? hardestOnMysql : hardestOnSqlite)).toEqual([
    ['été', 1, 0],
    ['clock', 2, 1.5],
    ['ete', 1, 10],
  ]);
});

test('the letter that is guessed first', async () => {
  expect(await answerTo(firstLetters)).toEqual([
    ['z', 4],
    ['e', 1],
    ['é', 1],
  ]);
});

test('who plays most', async () => {
  expect(await answerTo(busiest)).toEqual([
    ['ada 🙂', 4],
    ['ben 🙂', 3],
    ['cat 🙂', 1],
  ]);
});

test('the page has no other query, and its tables have the columns that it names', async () => {
  expect(others).toEqual([]);
  const namesIn = (cell) => Array.from(cell.matchAll(/`(\w+)`/g), ([, name]) => name);
  const rows = Array.from(page.matchAll(/^\| (`[A-Z].*?)\|.*?\|(.*)\|$/gm));
  expect(rows).toHaveLength(8);
  for (const [, tables, described] of rows) {
    const columns = namesIn(described.replaceAll(/\(.*?\)/g, ''));
    for (const table of namesIn(tables))
      await database.$queryRawUnsafe(`SELECT ${columns.join()} FROM ${table}`);
  }
});
