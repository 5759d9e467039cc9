import type { GameSummary } from '@reverse-hangman/shared/contracts/history';
import type { Prisma } from '../database/database';
import { isProvisional, newcomer, rate, type Glicko } from './glicko';

type Transaction = Prisma.TransactionClient;

/**
 * Counts the game, which also locks the rating until the transaction ends, and reads it. Null for
 * an account that has been deleted.
 */
async function takeRating(
  transaction: Transaction,
  playerId: string,
  kind: string,
): Promise<Glicko | null> {
  if (!(await transaction.account.findUnique({ where: { id: playerId }, select: { id: true } })))
    return null;
  return transaction.rating.upsert({
    where: { playerId_kind: { playerId, kind } },
    create: { playerId, kind, ...newcomer, provisional: true, games: 1 },
    update: { games: { increment: 1 } },
  });
}

/** Rates a one-against-one game, as a rating period of its own. */
export async function rateGame(transaction: Transaction, summary: GameSummary): Promise<void> {
  const { id: gameId, kind, result, finishedAt } = summary;
  const sides = summary.seats.flatMap(({ players }, seat) =>
    players.map(({ id }) => ({ playerId: id, seat })),
  );

  // Always locked in the same order, so that two games of the same pair cannot deadlock.
  const ratings = new Map<string, Glicko | null>();
  for (const playerId of sides.map((side) => side.playerId).sort()) {
    ratings.set(playerId, await takeRating(transaction, playerId, kind));
  }

  for (const { playerId, seat } of sides) {
    const before = ratings.get(playerId);
    if (!before) continue;
    const score = result.winners.length === 0 ? 0.5 : Number(result.winners.includes(seat));
    const opponents = sides
      .filter((side) => side.seat !== seat)
      .map((side) => ratings.get(side.playerId) ?? newcomer);
    const after = rate(
      before,
      opponents.map((opponent) => ({ opponent, score })),
    );

    await transaction.rating.update({
      where: { playerId_kind: { playerId, kind } },
      data: { ...after, provisional: isProvisional(after) },
    });
    await transaction.ratingChange.create({
      data: {
        gameId,
        playerId,
        kind,
        at: finishedAt,
        before: before.rating,
        rating: after.rating,
        deviation: after.deviation,
      },
    });
  }
}
