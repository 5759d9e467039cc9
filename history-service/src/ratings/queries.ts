import type { Page, PageQuery } from '@reverse-hangman/shared/contracts/page';
import type {
  LeaderboardEntry,
  Profile,
  Rating,
  RatingChange,
} from '@reverse-hangman/shared/contracts/ratings';
import { rankedKinds, type RankedKind } from '@reverse-hangman/shared/games/ranked';
import { pageByOffset, type Range } from '@reverse-hangman/shared/node/paging';
import { ProblemError } from '@reverse-hangman/shared/problems';
import type { Database, Prisma } from '../database/database';
import { newcomer } from './glicko';

const unrated: Rating = { ...newcomer, games: 0, provisional: true };

const ratingIn = ({ rating, deviation, games, provisional }: Rating): Rating => ({
  rating,
  deviation,
  games,
  provisional,
});

export async function readProfile(database: Database, id: string): Promise<Profile> {
  const account = await database.account.findUnique({ where: { id }, include: { ratings: true } });
  if (!account) throw new ProblemError('not-found', 'There is no account with this id.');

  const ratings = rankedKinds.map((kind) => [
    kind,
    ratingIn(account.ratings.find((one) => one.kind === kind) ?? unrated),
  ]);
  return {
    id,
    name: account.name,
    joinedAt: account.createdAt.toISOString(),
    ratings: Object.fromEntries(ratings) as Profile['ratings'],
  };
}

/** The newest first. */
export async function findRatingChanges(
  database: Database,
  where: Prisma.RatingChangeWhereInput,
  range?: Range,
): Promise<RatingChange[]> {
  const rows = await database.ratingChange.findMany({
    where,
    omit: { id: true, kind: true },
    orderBy: { id: 'desc' },
    ...range,
  });
  return rows.map((row) => ({ ...row, at: row.at.toISOString() }));
}

/** Provisional ratings come after all settled ones: one lucky game should not lead the list. */
export const readLeaderboard = (
  database: Database,
  kind: RankedKind,
  query: PageQuery,
): Promise<Page<LeaderboardEntry>> =>
  pageByOffset(query, async (range) => {
    const rows = await database.rating.findMany({
      where: { kind, account: { bannedAt: null } },
      include: { account: { select: { id: true, name: true } } },
      orderBy: [{ provisional: 'asc' }, { rating: 'desc' }, { playerId: 'asc' }],
      ...range,
    });
    return rows.map((row, index) => ({
      rank: range.skip + index + 1,
      ...row.account,
      ...ratingIn(row),
    }));
  });
