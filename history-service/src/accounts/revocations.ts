import type { PlayerChange, Revocations } from '@reverse-hangman/shared/contracts/account';
import { tokenLifetimeMs } from '@reverse-hangman/shared/node/tokens';
import type { Database } from '../database/database';
import { successorsOf } from './succession';

/** Each answer reaches this far back into the last, to catch what was still being committed. */
const overlapMs = 60_000;

/** For how long a service that starts is told of a new name. It has heard of most already. */
const namesToldMs = 30 * 86_400_000;

export async function listEndedTokens(database: Database, since?: string): Promise<Revocations> {
  const next = new Date(Date.now() - overlapMs).toISOString();
  const rows = await database.revocation.findMany({
    where: { at: { gte: since } },
    select: { key: true },
  });
  return { keys: rows.map(({ key }) => key), next };
}

async function listChanges(database: Database, since?: string): Promise<PlayerChange[]> {
  const ago = (ms: number): string => since ?? new Date(Date.now() - ms).toISOString();
  const takeovers = { NOT: { playerId: { equals: database.succession.fields.accountId } } };
  const rows = await database.succession.findMany({
    where: {
      at: { gte: ago(tokenLifetimeMs) },
      OR: [takeovers, { at: { gte: ago(namesToldMs) } }],
    },
    select: { playerId: true },
  });
  const successors = await successorsOf(
    database,
    rows.map(({ playerId }) => playerId),
  );
  return [...successors].map(([playerId, becomes]) => ({ playerId, becomes }));
}

/** What the other services follow. */
export const listRevocations = async (
  database: Database,
  since?: string,
): Promise<Revocations> => ({
  ...(await listEndedTokens(database, since)),
  changes: await listChanges(database, since),
});

/** Once a token would have expired anyway, its revocation need not be kept. */
export async function dropOldRevocations(database: Database, now: number): Promise<void> {
  await database.revocation.deleteMany({
    where: { at: { lt: new Date(now - tokenLifetimeMs - overlapMs) } },
  });
}
