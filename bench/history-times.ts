// /stats/times over a year of solved boards, beside one GROUP BY over a row for each of them.
// npm run bench:history-times [-- sqlite|mysql [SOLVES]]
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { SolveFacts } from '@reverse-hangman/shared/contracts/history';
import { difficulties } from '@reverse-hangman/shared/games/hashi/terms';
import { pick, seededRandom } from '../game-service/src/games/random';
import { openDatabase } from '../history-service/src/database/open';
import { writeRows } from '../history-service/src/database/sql';
import { createArchive, type Archive } from '../history-service/src/games/archive';
import { spanOf, type Span } from '../history-service/src/games/span';
import { addTimes, type Solved } from '../history-service/src/rollups/times';
import { timeStats } from '../history-service/src/stats/times';
import { year } from './history/games';
import { startOwnMysql } from './history/mysql';
import { percentile } from './server-process';

const [engine = 'sqlite', size = '1000000'] = process.argv.slice(2);
const total = Number(size);
if (!['sqlite', 'mysql'].includes(engine) || !(total >= 1000 && total <= 10_000_000)) {
  console.error('Give "sqlite" or "mysql", and from 1000 to 10000000 solves.');
  process.exit(1);
}

const random = seededRandom(1);
const below = (limit: number): number => Math.floor(random() * limit);

/** One board in twenty has a size of its own. The one player with a name has 2,000 solves. */
function someSolve(): SolveFacts {
  const side = pick([7, 7, 10, 10, 10, 12, 15, 20, 30], random);
  const [width, height] = random() < 0.05 ? [5 + below(26), 5 + below(26)] : [side, side];
  const playerId = below(total) < 2000 ? 'heavy' : 'other';
  const difficulty = pick(difficulties, random);
  return { playerId, width, height, difficulty, timeMs: 10_000 + below(600_000) };
}

async function fill({ database, write }: Archive): Promise<void> {
  await database.$executeRaw`CREATE TABLE Solve (
    finishedAt BIGINT PRIMARY KEY, width INT, height INT, difficulty VARCHAR(16), timeMs INT)`;
  for (let done = 0; done < total; done += 1000) {
    const games = Array.from({ length: 1000 }, (_, index): Solved => {
      const finishedAt = year.start + Math.floor(((done + index) / total) * year.ms);
      return {
        summary: { daily: null },
        finishedAt,
        listed: true,
        players: ['heavy'],
        solves: [someSolve()],
      };
    });
    const rows = games.flatMap(({ finishedAt, solves = [] }) =>
      solves.map(({ playerId, ...solve }) => ({ finishedAt, ...solve })),
    );
    await write(async (transaction) => {
      await addTimes(transaction, games);
      await writeRows(transaction, 'INSERT', 'Solve', rows);
    });
  }
}

function someSpan(): Span {
  const ends = [below(year.ms), below(year.ms)].map((ms) => year.start + ms);
  return { start: Math.min(...ends), end: Math.max(...ends) };
}

async function timed(calls: number, call: () => Promise<unknown>): Promise<string> {
  const times: number[] = [];
  while (times.length < calls) {
    const before = performance.now();
    await call();
    times.push(performance.now() - before);
  }
  return [50, 95].map((percent) => percentile(times, percent)).join(' / ');
}

const folder = mkdtempSync(join(tmpdir(), 'reverse-hangman-bench-'));
const mysql = engine === 'mysql' ? await startOwnMysql() : undefined;
try {
  const settings = { DATA_DIR: folder, DATABASE_URL: (await mysql?.newDatabase())?.url };
  const archive = createArchive(await openDatabase(settings, 'dist/migrations'), Date.now);
  await fill(archive);
  const ask = (span: Span, player?: string): Promise<unknown> =>
    timeStats(
      archive,
      { kind: 'hashi', dictionary: undefined, player, listedOnly: false, span },
      { limit: 50 },
    );

  console.log(`${engine}, ${total} solves: milliseconds, median / p95`);
  console.table({
    'all time': await timed(100, () => ask(spanOf({}))),
    'between two exact times': await timed(100, () => ask(someSpan())),
    'a player with 2,000': await timed(100, () => ask(spanOf({}), 'heavy')),
    'baseline: all time by GROUP BY': await timed(
      3,
      () => archive.database.$queryRaw`
        SELECT width, height, difficulty, COUNT(*), AVG(timeMs), MIN(timeMs)
        FROM Solve GROUP BY width, height, difficulty`,
    ),
  });
  await archive.database.$disconnect();
} finally {
  await mysql?.stop();
  rmSync(folder, { recursive: true });
}
