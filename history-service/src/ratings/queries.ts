import { idSchema } from '@reverse-hangman/shared/contracts/basics';
import type { Page, PageQuery } from '@reverse-hangman/shared/contracts/page';
import type {
  LeaderboardEntry,
  LeaderboardQuery,
  Profile,
  Rating,
  RatingChange,
} from '@reverse-hangman/shared/contracts/ratings';
import { ratingKinds, type Ladder, type RatingKind } from '@reverse-hangman/shared/games/ranked';
import { pageUpTo, positionIn } from '@reverse-hangman/shared/node/paging';
import { ProblemError } from '@reverse-hangman/shared/problems';
import * as z from 'zod';
import { botMarkOf, playerColumns } from '../accounts/player';
import type { Database, Prisma } from '../database/database';
import { aged } from './absence';
import { isProvisional, newcomer } from '@reverse-hangman/shared/glicko';

const unrated = { ...newcomer, games: 0 };

const ratingIn = ({ rating, deviation, games }: Omit<Rating, 'provisional'>): Rating => ({
  rating,
  deviation,
  games,
  provisional: isProvisional({ deviation }),
});

export async function readProfile(
  database: Database,
  id: string,
  now = Date.now(),
): Promise<Profile> {
  const account = await database.account.findUnique({ where: { id }, include: { ratings: true } });
  if (!account) throw new ProblemError('not-found', 'There is no account with this id.');

  const current = await aged(database, account.ratings, now);
  const ratings = ratingKinds.map((kind) => [
    kind,
    ratingIn(current.find((one) => one.kind === kind) ?? unrated),
  ]);
  return {
    id,
    name: account.name,
    ...botMarkOf(account),
    joinedAt: account.createdAt.toISOString(),
    ratings: Object.fromEntries(ratings) as Profile['ratings'],
  };
}

const changeIn = ({ id, kind, at, ...change }: Prisma.RatingChangeModel): RatingChange => ({
  ...change,
  at: at.toISOString(),
});

export async function ratingChangesIn(
  database: Database,
  gameIds: string[],
): Promise<RatingChange[]> {
  if (gameIds.length === 0) return [];
  const rows = await database.ratingChange.findMany({
    where: { gameId: { in: gameIds } },
    orderBy: { id: 'desc' },
  });
  return rows.map(changeIn);
}

export async function soloChangesOf(database: Database, playerId: string): Promise<RatingChange[]> {
  const where = { playerId, kind: 'solo' };
  return (await database.ratingChange.findMany({ where, orderBy: { id: 'asc' } })).map(changeIn);
}

/** The newest first. */
export async function listRatingChanges(
  database: Database,
  whose: { playerId: string; kind: RatingKind },
  { cursor, limit }: PageQuery,
): Promise<Page<RatingChange>> {
  const before = positionIn(z.tuple([z.int32()]), cursor)?.[0];
  const rows = await database.ratingChange.findMany({
    where: { ...whose, id: { lt: before } },
    orderBy: { id: 'desc' },
    take: limit + 1,
  });
  const { items, next } = pageUpTo(limit, rows, ({ id }) => [id]);
  return { items: items.map(changeIn), next };
}

/** An entry of the leaderboard. `place` counts every entry so far, and `rank` is shared by equals. */
const positionSchema = z.object({
  provisional: z.boolean(),
  rating: z.number(),
  playerId: idSchema,
  place: z.int32(),
  rank: z.int32(),
});
type Position = z.infer<typeof positionSchema>;

const below = ({ rating, playerId }: Position): Prisma.RatingWhereInput => ({
  rating: { lte: rating },
  OR: [{ rating: { lt: rating } }, { playerId: { gt: playerId } }],
});

/** Ratings are shown as whole numbers, and those that look equal share a rank. */
function positionAfter(
  last: Position | undefined,
  row: Omit<Position, 'place' | 'rank'>,
): Position {
  const { provisional, rating, playerId } = row;
  const place = (last?.place ?? 0) + 1;
  const isLevel =
    last?.provisional === provisional && Math.round(last.rating) === Math.round(rating);
  return { provisional, rating, playerId, place, rank: isLevel ? last.rank : place };
}

/** Provisional ratings come after all settled ones: one lucky game should not lead the list. */
export async function readLeaderboard(
  database: Database,
  kind: Ladder,
  { cursor, limit, bots = false }: LeaderboardQuery,
  now: number,
): Promise<Page<LeaderboardEntry>> {
  const after = positionIn(positionSchema, cursor);
  const rows = [];
  for (const provisional of after?.provisional ? [true] : [false, true]) {
    if (rows.length > limit) break;
    const some = await database.rating.findMany({
      where: {
        kind,
        provisional,
        account: { bannedAt: null, bot: bots },
        ...(after?.provisional === provisional && below(after)),
      },
      include: { account: { select: playerColumns } },
      orderBy: [{ rating: 'desc' }, { playerId: 'asc' }],
      take: limit + 1,
    });
    rows.push(...some);
  }

  let last = after;
  const placed = (await aged(database, rows, now)).map((row) => {
    last = positionAfter(last, row);
    const { id, name } = row.account;
    const entry = { rank: last.rank, id, name, ...botMarkOf(row.account), ...ratingIn(row) };
    return { position: last, entry };
  });
  const { items, next } = pageUpTo(limit, placed, ({ position }) => position);
  return { items: items.map(({ entry }) => entry), next };
}
