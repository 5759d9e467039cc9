// Storing a million games one by one takes half an hour. So a year of them is stored by the
// service's own code, and copied in SQL with new ids, new players and other times of day.
import { dayMs } from '@reverse-hangman/shared/games/daily';
import { seededRandom } from '../../game-service/src/games/random';
import type { Database } from '../../history-service/src/database/database';
import { chunksOf, writeRows } from '../../history-service/src/database/sql';
import { createArchive, type Archive } from '../../history-service/src/games/archive';
import { storeGames } from '../../history-service/src/games/intake';
import { dayOf } from '../../history-service/src/games/span';
import { parseGameRow, type GameRow } from '../../history-service/src/games/stored-game';
import type { StoredGame } from '../../history-service/src/games/stored-game';
import { addToDays } from '../../history-service/src/rollups/days';
import { tally } from '../../history-service/src/rollups/roll-up';
import { entryOf } from '../../history-service/src/rollups/entry-of';
import { populationFor, someGame, someWord, tagOf, year } from './games';

/** Runs one statement. */
export type Run = (statement: string) => Promise<unknown>;

/** What a copy's ids end in, and by how much its games move round the clock. */
interface Copy {
  tag: string;
  shift: number;
}

async function store(archive: Archive, count: number): Promise<void> {
  const people = populationFor(count);
  const accounts = people.accounts.map((id) => ({
    id,
    name: id,
    nameKey: id,
    passwordHash: 'none',
    generation: 1,
    createdAt: new Date(year.start),
  }));
  await writeRows(archive.database, 'INSERT', 'Account', accounts);

  const random = seededRandom(2);
  const times = Array.from({ length: count }, (_, index) =>
    Math.floor(year.start + ((index + random()) / count) * year.ms),
  );
  for (const batch of chunksOf(times, 1000)) {
    await storeGames(
      archive,
      batch.map((time) => someGame(people, time, random)),
    );
  }
}

const renamed = (column: string): string => `REPLACE(${column}, '${tagOf(0)}', tag)`;
const moved = `finishedAt - finishedAt % ${dayMs} + (finishedAt + shift) % ${dayMs}`;

/** The columns of each table's copies. Its key comes first. */
const copiedColumns = {
  Tally: `${renamed('series')}, period, counts`,
  Account: `${renamed('id')}, name, ${renamed('nameKey')}, passwordHash, generation, createdAt, bannedAt`,
  Rating: `${renamed('playerId')}, kind, rating, deviation, volatility, provisional, games`,
  RatingChange: `NULL, ${renamed('gameId')}, ${renamed('playerId')}, kind, at, \`before\`, rating, deviation`,
  Game: `${moved}, ${renamed('id')}, kind, listed, heldUntil, ${renamed('summary')}, facts`,
  Replay: `${moved}, ${renamed('gameId')}, replay`,
  Participant: `${renamed('playerId')}, ${moved}, ${renamed('gameId')}, kind, dictionary, listed, counted, daily, words`,
};

/** In the order of each table's key, which is the quickest. */
async function copyRows(run: Run): Promise<void> {
  for (const [table, columns] of Object.entries(copiedColumns)) {
    await run(`INSERT INTO ${table} SELECT ${columns} FROM Model${table}, Copy ORDER BY 1, 2`);
    await run(`DROP TABLE Model${table}`);
  }
}

/** Copies would bring no new words, so for everybody's word lists each round draws a fresh one. */
async function countCopies(
  { write, terms }: Archive,
  models: StoredGame[],
  copies: Copy[],
): Promise<void> {
  const random = seededRandom(3);
  const byDay = new Map<number, StoredGame[]>();
  for (const model of models) entryOf(byDay, dayOf(model.finishedAt), () => []).push(model);
  for (const [day, ofDay] of byDay) {
    const games = copies.flatMap(({ tag, shift }) =>
      ofDay.map((model) => ({
        ...model,
        finishedAt: day * dayMs + ((model.finishedAt + shift) % dayMs),
        players: model.players.map((id) => id.replace(tagOf(0), tag)),
        rounds: model.rounds.map((round) => ({ ...round, word: someWord(random) })),
      })),
    );
    await write(async (transaction) => {
      await addToDays(transaction, games, []);
      // The players' own tallies are among the copied rows.
      const ofNobody = games.map((game) => ({ ...game, players: [] }));
      await tally(transaction, terms, ofNobody);
    });
  }
}

/** Fills a new database. Gives the ids of the games in its first copy. */
export async function fill(
  database: Database,
  run: Run,
  stored: number,
  count: number,
): Promise<string[]> {
  const archive = createArchive(database, Date.now);
  await store(archive, stored);
  const rows = await database.$queryRaw<GameRow[]>`SELECT * FROM Game ORDER BY finishedAt`;

  const copies = Array.from({ length: count }, (_, index) => ({
    tag: tagOf(index),
    shift: Math.floor((index * dayMs) / count),
  }));
  await run('CREATE TABLE Copy (tag VARCHAR(8), shift INTEGER)');
  await writeRows(
    database,
    'INSERT',
    'Copy',
    copies.map((copy) => ({ ...copy })),
  );
  await run("DELETE FROM Tally WHERE series LIKE '*%'");
  const tables = Object.keys(copiedColumns);
  for (const table of tables) await run(`CREATE TABLE Model${table} AS SELECT * FROM ${table}`);
  for (const table of [...tables, 'DayTotal', 'Attendance']) await run(`DELETE FROM ${table}`);

  await Promise.all([copyRows(run), countCopies(archive, rows.map(parseGameRow), copies)]);
  await run('DROP TABLE Copy');
  return rows.map(({ id }) => id);
}
