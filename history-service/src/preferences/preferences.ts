import type { Preferences } from '@reverse-hangman/shared/contracts/preferences';
import { badToken } from '@reverse-hangman/shared/node/callers';
import type { Connection } from '../database/database';
import type { Archive } from '../games/archive';

export async function readPreferences(connection: Connection, id: string): Promise<Preferences> {
  const account = await connection.account.findUnique({
    where: { id },
    select: { settings: true },
  });
  if (!account) throw badToken();
  return JSON.parse(account.settings ?? '{}') as Preferences;
}

/** Key by key, so that two devices do not undo each other. */
export const changePreferences = (
  { write }: Archive,
  id: string,
  change: Preferences,
): Promise<Preferences> =>
  write(async (transaction) => {
    const merged = { ...(await readPreferences(transaction, id)), ...change };
    await transaction.account.update({ where: { id }, data: { settings: JSON.stringify(merged) } });
    return merged;
  });
