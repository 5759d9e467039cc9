import { dayMs } from '@reverse-hangman/shared/games/daily';
import { year } from './games';
import type { Site } from './site';

const inHalfYear = `kind = 'reverse-hangman' AND finishedAt < ${year.start + year.ms / 2}`;

const plainQueries = (mysql: boolean): Record<string, string> => ({
  'words by GROUP BY': mysql
    ? `SELECT word, COUNT(*) AS n, AVG(points) FROM Participant, JSON_TABLE(words, '$[*]'
         COLUMNS (word VARCHAR(64) PATH '$[0]', points INT PATH '$[1]')) w
       WHERE ${inHalfYear} GROUP BY word ORDER BY n DESC LIMIT 50`
    : `SELECT value ->> 0 AS word, COUNT(*) AS n, AVG(value ->> 1) FROM Participant, json_each(words)
       WHERE ${inHalfYear} GROUP BY word ORDER BY n DESC LIMIT 50`,
  'summary by GROUP BY': `
    SELECT finishedAt - finishedAt % ${dayMs} AS day, COUNT(DISTINCT gameId), COUNT(DISTINCT playerId)
    FROM Participant WHERE ${inHalfYear} GROUP BY day ORDER BY day DESC LIMIT 50`,
});

/** Milliseconds for two of the questions, over half a year, asked once of the rows for each game. */
export async function measureBaseline({ name, database }: Site): Promise<Record<string, string>> {
  const times: Record<string, string> = {};
  for (const [question, query] of Object.entries(plainQueries(name.startsWith('mysql')))) {
    const before = performance.now();
    await database.$queryRawUnsafe(query);
    times[question] = (performance.now() - before).toFixed(0);
  }
  return times;
}
