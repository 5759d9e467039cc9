import type { GameSummary } from '@reverse-hangman/shared/contracts/history';
import type { Connection, Prisma } from '../database/database';
import { insertRows } from '../database/sql';
import { asOf, lastPlayed } from './absence';
import { isProvisional, newcomer, rate, type Glicko } from '@reverse-hangman/shared/glicko';

type Standing = Glicko & { games: number; playedAt: number | undefined; bot: boolean };

const ladderOf = ({ kind, days }: GameSummary): string => (days === undefined ? kind : 'slow');

/** By account. A player who has deleted theirs is left out. */
export async function readStandings(
  transaction: Connection,
  kind: string,
  playerIds: string[],
): Promise<Map<string, Standing>> {
  const accounts = await transaction.account.findMany({
    where: { id: { in: playerIds } },
    select: { id: true, bot: true, ratings: { where: { kind } } },
  });
  const played = await lastPlayed(transaction, kind, playerIds);
  return new Map(
    accounts.map(({ id, bot, ratings: [stored] }) => {
      const { rating, deviation, volatility, games } = stored ?? { ...newcomer, games: 0 };
      return [id, { rating, deviation, volatility, games, playedAt: played.get(id), bot }];
    }),
  );
}

/** Stores the changes, and the standings of those whom they have moved. */
export async function storeStandings(
  transaction: Connection,
  kind: string,
  standings: Map<string, Standing>,
  changes: Prisma.RatingChangeCreateManyInput[],
): Promise<void> {
  if (changes.length === 0) return;
  const moved = new Set(changes.map(({ playerId }) => playerId));
  const ratings = [...standings]
    .filter(([playerId]) => moved.has(playerId))
    .map(([playerId, { playedAt, bot, ...standing }]) => ({
      playerId,
      kind,
      ...standing,
      provisional: isProvisional(standing),
    }));
  await transaction.rating.deleteMany({ where: { kind, playerId: { in: [...moved] } } });
  await insertRows(transaction, 'Rating', ratings);
  await insertRows(transaction, 'RatingChange', changes);
}

const sidesOf = ({ seats }: GameSummary): { playerId: string; seat: number }[] =>
  seats.flatMap(({ players }, seat) => players.map(({ id }) => ({ playerId: id, seat })));

/**
 * Moves the standings by one game, as a rating period of its own, and gives the changes. A deleted
 * account's rating is gone, and any other in its place would give a wrong result: nothing moves then.
 * Nor does a person's rating against a bot, which may be their own and lose on purpose.
 */
function rateGame(
  standings: Map<string, Standing>,
  summary: GameSummary,
): Prisma.RatingChangeCreateManyInput[] {
  const { id: gameId, result } = summary;
  const kind = ladderOf(summary);
  const at = new Date(summary.finishedAt);
  const sides = sidesOf(summary).flatMap(({ playerId, seat }) => {
    const standing = standings.get(playerId);
    if (!standing) return [];
    const before = asOf(at.getTime(), kind, standing, standing.playedAt);
    return [{ playerId, seat, before, games: standing.games + 1, bot: standing.bot }];
  });
  if (sides.length < sidesOf(summary).length) return [];

  const bots = sides.filter(({ bot }) => bot);
  return (bots.length > 0 ? bots : sides).map(({ playerId, seat, before, games, bot }) => {
    const score = result.winners.length === 0 ? 0.5 : Number(result.winners.includes(seat));
    const { rating, deviation, volatility } = rate(
      before,
      sides.filter((side) => side.seat !== seat).map((side) => ({ opponent: side.before, score })),
    );
    standings.set(playerId, { rating, deviation, volatility, games, playedAt: at.getTime(), bot });
    return { gameId, playerId, kind, at, before: before.rating, rating, deviation };
  });
}

/** Rates one-against-one games in the order given. The caller holds the write lock. */
export async function rateGames(transaction: Connection, summaries: GameSummary[]): Promise<void> {
  for (const kind of new Set(summaries.map(ladderOf))) {
    const games = summaries.filter((summary) => ladderOf(summary) === kind);
    const playerIds = games.flatMap(sidesOf).map(({ playerId }) => playerId);
    const standings = await readStandings(transaction, kind, playerIds);
    const changes = games.flatMap((game) => rateGame(standings, game));
    await storeStandings(transaction, kind, standings, changes);
  }
}
