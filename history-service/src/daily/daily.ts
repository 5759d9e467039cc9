import type { DailyStanding, DailyStandingQuery } from '@reverse-hangman/shared/contracts/daily';
import { dateOf, dayMs, startOf } from '@reverse-hangman/shared/games/daily';
import { gameTraits, hasTrait } from '@reverse-hangman/shared/games/traits';
import type { Connection } from '../database/database';
import { readDailyRows } from '../database/sql';

export async function readStanding(
  connection: Connection,
  query: DailyStandingQuery,
): Promise<DailyStanding> {
  const { dictionary = hasTrait(query.kind, 'words') ? 'en' : '' } = query;
  const { results, datesMet, counted } = await readDailyRows(connection, { ...query, dictionary });
  let streakBefore = 0;
  while (datesMet.has(dateOf(startOf(query.date) - (streakBefore + 1) * dayMs))) streakBefore++;
  const sign = gameTraits[query.kind].daily.best === 'fewest' ? 1 : -1;
  return {
    streakBefore,
    met: datesMet.has(query.date),
    counted,
    results: results.sort((a, b) => sign * (a.points - b.points)),
  };
}
