import { randomUUID } from 'node:crypto';
import type { Access } from '@reverse-hangman/shared/access';
import { badToken } from '@reverse-hangman/shared/node/callers';
import { lookOf } from '@reverse-hangman/shared/node/name-look';
import { generationKey, type Identity, type Tokens } from '@reverse-hangman/shared/node/tokens';
import { isDuplicate, type Account } from '../database/database';
import type { Archive } from '../games/archive';
import { admitSignUp, requireSignUp } from '../sign-up/admission';
import { nameKey, nameTaken, requireUsableName } from './names';
import { beginSuccession } from './succession';

export const guestGeneration = 0;

export interface Applicant {
  name: string;
  invitation?: string;
  /** A guest's id, and with it their games, go to the account. Their tokens end. */
  caller: Identity | null;
}

type Columns = Pick<Account, 'passwordHash'> & Partial<Pick<Account, 'bot' | 'oidc' | 'oidcKey'>>;

/** Makes an account. `columns` may be slow, so it is called only for somebody who may have one. */
export async function enrol(
  { database, write, now }: Archive,
  { tokens, site }: { tokens: Tokens; site: Access },
  { name, invitation, caller }: Applicant,
  columns: () => Promise<Columns> | Columns,
): Promise<Account> {
  if (caller && tokens.hasEnded(caller)) throw badToken();
  // First, so that a stranger learns no names by trying them.
  await requireSignUp(database, site, invitation, now());
  requireUsableName(name);
  const look = lookOf(name);
  if (await database.nameLook.findUnique({ where: { look } })) throw nameTaken();

  const id = caller?.player.guest ? caller.player.id : randomUUID();
  const data = {
    ...(await columns()),
    id,
    name,
    nameKey: nameKey(name),
    generation: guestGeneration + 1,
    createdAt: new Date(),
  };
  const key = generationKey(id, guestGeneration);
  const account = await write(async (transaction) => {
    if (await transaction.revocation.findUnique({ where: { key } })) throw badToken();
    await admitSignUp(transaction, site, invitation, now());
    await transaction.revocation.create({ data: { key, at: new Date() } });
    const made = await transaction.account.create({ data });
    await transaction.nameLook.create({ data: { look, playerId: id } });
    if (caller?.player.guest) await beginSuccession(transaction, id, id);
    return made;
  }).catch((error: unknown) => {
    throw isDuplicate(error) ? nameTaken() : error;
  });
  tokens.revoke([key]);
  return account;
}
