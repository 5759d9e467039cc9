// Storing a million games one by one takes half an hour. So a year of them is stored by the
// service's own code, and copied in SQL with new ids, new players and other times of day.
import { pick, seededRandom } from '../../game-service/src/games/random';
import type { Database } from '../../history-service/src/database/database';
import { writeRows } from '../../history-service/src/database/sql';
import { createArchive, type Archive } from '../../history-service/src/games/archive';
import { storeGames } from '../../history-service/src/games/intake';
import { dayMs } from '../../history-service/src/games/span';
import type { StoredGame } from '../../history-service/src/games/stored-game';
import { tally } from '../../history-service/src/rollups/roll-up';
import { populationFor, someGame, someWord, tagOf, year } from './games';

const gamesAtOnce = 2500;

/** Moves have a table of their own, which only `/history/:id` reads, so few games get them here. */
const oneWithMovesIn = 50;

const timeOf = (index: number, count: number): number =>
  year.start + Math.floor((index / count) * year.ms);

function* batchesOf<Item>(count: number, make: (index: number) => Item): Generator<Item[]> {
  for (let done = 0; done < count; done += gamesAtOnce) {
    yield Array.from({ length: Math.min(gamesAtOnce, count - done) }, (_, at) => make(done + at));
  }
}

async function store(archive: Archive, count: number): Promise<string[]> {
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
  const withMoves: string[] = [];
  for (const records of batchesOf(count, (index) =>
    someGame(people, timeOf(index + random(), count), index % oneWithMovesIn === 0, random),
  )) {
    await storeGames(archive, records);
    const whole = records.filter(({ replay }) => replay.moves.length > 0);
    withMoves.push(...whole.map(({ summary }) => summary.id));
  }
  return withMoves;
}

const renamed = (column: string): string => `REPLACE(${column}, '${tagOf(0)}', tag)`;
const moved = `finishedAt - finishedAt % ${dayMs} + (finishedAt + shift) % ${dayMs}`;

/** The columns of each table's copies. Its key comes first. A replay without moves gets no copy. */
const copiedColumns = {
  Account: `${renamed('id')}, name, ${renamed('nameKey')}, passwordHash, generation, createdAt`,
  Rating: `${renamed('playerId')}, kind, rating, deviation, volatility, provisional, games`,
  RatingChange: `NULL, ${renamed('gameId')}, ${renamed('playerId')}, kind, at, \`before\`, rating, deviation`,
  Game: `${moved}, ${renamed('id')}, kind, listed, heldUntil, ${renamed('summary')}, facts`,
  Replay: `${moved}, ${renamed('gameId')}, replay`,
  Participant: `${renamed('playerId')}, ${moved}, ${renamed('gameId')}, kind, dictionary, listed, counted, daily, words`,
  Tally: `${renamed('series')}, period, counts`,
};

async function copy(database: Database, copies: number): Promise<void> {
  const run = (statement: string): Promise<number> => database.$executeRawUnsafe(statement);
  await run("DELETE FROM Tally WHERE series LIKE '*%'");
  await run('CREATE TABLE Copy (tag VARCHAR(8), shift INTEGER)');
  const rows = Array.from({ length: copies - 1 }, (_, index) => ({
    tag: tagOf(index + 1),
    shift: Math.floor(((index + 1) * dayMs) / copies),
  }));
  await writeRows(database, 'INSERT', 'Copy', rows);
  for (const [table, columns] of Object.entries(copiedColumns)) {
    const which = table === 'Replay' ? 'WHERE LENGTH(replay) > 100' : '';
    await run(`INSERT INTO ${table} SELECT ${columns} FROM ${table}, Copy ${which} ORDER BY 1, 2`);
  }
  await run(`UPDATE DayTotal SET games = games * ${copies}, players = players * ${copies}`);
  await run('DROP TABLE Copy');
}

/** Copies would bring no new words, so everybody's tallies are counted from games with fresh ones. */
async function tallyFreshWords({ write, terms }: Archive, count: number): Promise<void> {
  const random = seededRandom(3);
  const people = populationFor(100);
  const models = Array.from({ length: 1000 }, () => someGame(people, year.start, false, random));
  function freshGame(index: number): StoredGame {
    const model = pick(models, random);
    const rounds = model.rounds.map((round, number) => ({
      ...round,
      word: someWord(random),
      points: Math.floor(random() ** 2 * 7),
      guesses: number === 0 ? round.guesses.slice(-2) : [],
    }));
    return { ...model, finishedAt: timeOf(index, count), heldUntil: null, players: [], rounds };
  }
  for (const games of batchesOf(count, freshGame)) {
    await write((transaction) => tally(transaction, terms, games));
  }
}

/** Fills a new database. Gives the ids of the stored games that have their moves. */
export async function fill(database: Database, stored: number, copies: number): Promise<string[]> {
  const archive = createArchive(database, Date.now);
  const withMoves = await store(archive, stored);
  if (copies > 1) {
    await copy(database, copies);
    await tallyFreshWords(archive, stored * copies);
  }
  return withMoves;
}
