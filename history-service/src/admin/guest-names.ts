import type { Player } from '@reverse-hangman/shared/contracts/player';
import { namelessGuest, namelessKey } from '@reverse-hangman/shared/node/nameless';
import { ProblemError } from '@reverse-hangman/shared/problems';
import type { Connection } from '../database/database';
import type { AdminParts } from './parts';
import type { Acting } from './router';

/** Under their latest name. Null for one who has finished no game. */
export async function guestWith(connection: Connection, id: string): Promise<Player | null> {
  const guest = await connection.guest.findFirst({
    where: { id },
    orderBy: { nameNumber: 'desc' },
  });
  return guest && { id, name: guest.name, guest: true };
}

/** The other services hear of it with the revocations. It is safe to repeat. */
export async function takeGuestName(
  { archive, kit }: AdminParts,
  id: string,
  log: Acting['log'],
): Promise<void> {
  const key = namelessKey(id);
  const { name } = namelessGuest(id);
  await archive.write(async (transaction) => {
    if (await transaction.account.findUnique({ where: { id } }))
      throw new ProblemError('not-found', 'This is an account, and no guest. Rename it instead.');
    const before = await guestWith(transaction, id);
    await transaction.guest.updateMany({ where: { id }, data: { name } });
    if (await transaction.revocation.findUnique({ where: { key } })) return;
    await transaction.revocation.create({ data: { key, at: new Date() } });
    await log('take-name', { text: before ? `${before.name} → ${name}` : name }, transaction);
  });
  kit.tokens.revoke([key]);
}
