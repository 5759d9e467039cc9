// An account stands for a player: for a guest whom it took over, or for itself under a new name.
import type { Connection, Prisma } from '../database/database';
import type { Archive } from '../games/archive';
import { fileUnder } from '../rollups/roll-up';
import { successorsOf } from './late-games';
import { anonymise, handOver } from './recasting';
import { renameInGames } from './renaming';
import { withdrawFromSome } from './withdrawal';

/** From this write on, games that arrive are the account's, and the other services hear of it. */
export function beginSuccession(
  connection: Connection,
  playerId: string,
  accountId: string,
): Prisma.PrismaPromise<unknown> {
  const data = { accountId, at: new Date(), done: false };
  return connection.succession.upsert({
    where: { playerId },
    create: { playerId, ...data },
    update: data,
  });
}

/** False when the guest had no games left. */
async function handOverSome(
  transaction: Connection,
  { terms }: Archive,
  guestId: string,
): Promise<boolean> {
  const account = (await successorsOf(transaction, [guestId])).get(guestId);
  const gained = new Set<string>();
  const games = await withdrawFromSome(transaction, guestId, (game) => {
    if (!account) return anonymise(game, guestId);
    if (!game.players.includes(account.id)) gained.add(game.summary.id);
    return handOver(game, guestId, account);
  });
  const own = games.filter(({ summary }) => gained.has(summary.id));
  if (account && own.length > 0) await fileUnder(transaction, terms, account.id, own);
  return games.length > 0;
}

/** Brings the stored games into line, a few at a time, and takes up again where a crash left off. */
export async function finishSuccession(archive: Archive, playerId: string): Promise<void> {
  const { database, write } = archive;
  const succession = await database.succession.findUnique({ where: { playerId, done: false } });
  if (!succession) return;

  if (succession.accountId === playerId) await renameInGames(archive, playerId);
  else while (await write((transaction) => handOverSome(transaction, archive, playerId)));
  // A rename that came meanwhile has another time, and is still to do.
  await database.succession.updateMany({
    where: { playerId, at: succession.at },
    data: { done: true },
  });
}
