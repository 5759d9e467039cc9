import type { Page } from '@reverse-hangman/shared/contracts/page';
import type { Player } from '@reverse-hangman/shared/contracts/player';
import type {
  FirstLetterStat,
  StatsQuery,
  WordStat,
  WordStatsQuery,
} from '@reverse-hangman/shared/contracts/stats';
import { pageByOffset } from '@reverse-hangman/shared/node/paging';
import { ProblemError } from '@reverse-hangman/shared/problems';
import type { Database, Prisma } from '../database/database';
import { ofKindAndTime } from '../games/filters';

/** Every game counts in the totals. Under a `player` filter, an unlisted one counts for them alone. */
function roundsIn(query: StatsQuery, caller: Player | null): Prisma.RoundWhereInput {
  const aboutAnother = query.player !== undefined && query.player !== caller?.id;
  return {
    dictionary: query.dictionary,
    game: { ...ofKindAndTime(query), ...(aboutAnother && { listed: true }) },
  };
}

/** The player asked for, or else any person: what the computer did is never counted. */
const personIn = ({ player }: StatsQuery): Prisma.StringNullableFilter =>
  player === undefined ? { not: null } : { equals: player };

export function wordStats(
  database: Database,
  query: WordStatsQuery,
  caller: Player | null,
): Promise<Page<WordStat>> {
  const ownWords = query.player !== undefined;
  if (ownWords && query.player !== caller?.id) {
    throw new ProblemError('forbidden', "A player's favourite words are for that player alone.");
  }
  const hardest = query.sort === 'hardest' ? [{ _avg: { points: 'asc' as const } }] : [];

  return pageByOffset(query, async (range) => {
    const groups = await database.round.groupBy({
      by: ['word'],
      where: {
        ...roundsIn(query, caller),
        wordmasterId: personIn(query),
        listable: ownWords ? undefined : true,
      },
      _count: true,
      _sum: { points: true },
      orderBy: [...hardest, { _count: { word: 'desc' } }, { word: 'asc' }],
      ...range,
    });
    return groups.map(({ word, _count: count, _sum: { points } }) => ({
      word,
      count,
      averagePoints: (points ?? 0) / count,
    }));
  });
}

export const firstLetterStats = (
  database: Database,
  query: StatsQuery,
  caller: Player | null,
): Promise<Page<FirstLetterStat>> =>
  pageByOffset(query, async (range) => {
    const groups = await database.round.groupBy({
      by: ['firstLetter'],
      where: { ...roundsIn(query, caller), guesserId: personIn(query), firstLetter: { not: null } },
      _count: true,
      orderBy: [{ _count: { firstLetter: 'desc' } }, { firstLetter: 'asc' }],
      ...range,
    });
    return groups.map(({ firstLetter, _count: count }) => ({ letter: firstLetter ?? '', count }));
  });
