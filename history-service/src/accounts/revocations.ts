import type { PlayerChange, Revocations } from '@reverse-hangman/shared/contracts/account';
import { namelessGuest, namelessKey } from '@reverse-hangman/shared/node/nameless';
import { playerIn, tokenLifetimeMs } from '@reverse-hangman/shared/node/tokens';
import { sanctionsVersion } from '../admin/sanctions';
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

/** The guests among these keys who have lost their names, and have not become accounts since. */
async function listNameless(database: Database, keys: string[]): Promise<PlayerChange[]> {
  const ids = keys.filter((key) => key.startsWith(namelessKey(''))).map(playerIn);
  if (ids.length === 0) return [];
  const successors = await successorsOf(database, ids);
  return ids
    .filter((id) => !successors.has(id))
    .map((playerId) => ({ playerId, becomes: namelessGuest(playerId) }));
}

/** What the other services follow. */
export async function listRevocations(database: Database, since?: string): Promise<Revocations> {
  // First, so that no ban is heard of before its tokens have ended.
  const sanctions = await sanctionsVersion(database);
  const ended = await listEndedTokens(database, since);
  const nameless = await listNameless(database, ended.keys);
  const changes = [...nameless, ...(await listChanges(database, since))];
  return { ...ended, changes, ...(sanctions !== '' && { sanctions }) };
}

/** Once a token would have expired anyway, its revocation need not be kept. */
export async function dropOldRevocations(database: Database, now: number): Promise<void> {
  await database.revocation.deleteMany({
    where: { at: { lt: new Date(now - tokenLifetimeMs - overlapMs) } },
  });
}
