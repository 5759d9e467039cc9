import type { Revocations } from '@reverse-hangman/shared/contracts/account';
import { tokenLifetimeMs } from '@reverse-hangman/shared/node/tokens';
import type { Database } from '../database/database';

/** Each answer reaches this far back into the last, to catch what was still being committed. */
const overlapMs = 60_000;

export async function listRevocations(database: Database, since?: string): Promise<Revocations> {
  const next = new Date(Date.now() - overlapMs).toISOString();
  const rows = await database.revocation.findMany({
    where: { at: { gte: since } },
    select: { key: true },
  });
  return { keys: rows.map(({ key }) => key), next };
}

/** Once a token would have expired anyway, its revocation need not be kept. */
export async function dropOldRevocations(database: Database): Promise<void> {
  await database.revocation.deleteMany({
    where: { at: { lt: new Date(Date.now() - tokenLifetimeMs - overlapMs) } },
  });
}
