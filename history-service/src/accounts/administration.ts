import { randomInt } from 'node:crypto';
import { newAccountSchema } from '@reverse-hangman/shared/contracts/account';
import type { Profile } from '@reverse-hangman/shared/contracts/ratings';
import { lookOf } from '@reverse-hangman/shared/node/name-look';
import { hashPassword } from '@reverse-hangman/shared/node/passwords';
import { floorKey, generationKey } from '@reverse-hangman/shared/node/tokens';
import { ProblemError } from '@reverse-hangman/shared/problems';
import { isDuplicate, type Account, type Connection } from '../database/database';
import type { Archive } from '../games/archive';
import { readProfile } from '../ratings/queries';
import { rebuildTotals } from '../stats/rebuild';
import { generationAfter } from './generations';
import { nameKey, nameTaken, requireUsableName } from './names';
import { beginSuccession } from './succession';

type AccountFacts = Pick<Account, 'id' | 'name' | 'createdAt' | 'bannedAt' | 'bot'>;

/** What a host may do to accounts. A name is found whatever its letter case. */
export interface Administration {
  /** In the order of their names. */
  list(filter: { containing?: string; banned?: boolean }): AsyncIterable<AccountFacts>;
  show(name: string): Promise<AccountFacts & Pick<Profile, 'ratings'> & { games: number }>;
  /** Tokens carry the name, so they end. */
  rename(name: string, newName: string): Promise<AccountFacts>;
  ban(name: string): Promise<AccountFacts>;
  unban(name: string): Promise<AccountFacts>;
  /**
   * Tokens carry the mark, so they end. A best time cannot be taken out of the totals, so these are
   * counted again. If that is cut short, another call finishes it.
   */
  markAsBot(name: string, onProgress: (games: number) => void): Promise<AccountFacts>;
  resetPassword(name: string): Promise<AccountFacts & { password: string }>;
}

const accountsAtOnce = 1000;

/** Easy to read out: no two of these look alike. Sixteen of them are 79 bits. */
const passwordSigns = 'abcdefghjkmnpqrstuvwxyz23456789';
const fourSigns = (): string =>
  Array.from({ length: 4 }, () => passwordSigns[randomInt(passwordSigns.length)]).join('');

const keyOfTyped = (name: string): string => nameKey(name.trim().normalize('NFKC'));

async function find(connection: Connection, name: string): Promise<Account> {
  const account = await connection.account.findUnique({ where: { nameKey: keyOfTyped(name) } });
  if (!account) throw new ProblemError('not-found', `There is no account named "${name}".`);
  return account;
}

function usableName(typed: string): string {
  const parsed = newAccountSchema.shape.name.safeParse(typed);
  if (!parsed.success)
    throw new ProblemError(
      'invalid-request',
      `A name ${String(parsed.error.issues.at(-1)?.message)}.`,
    );
  requireUsableName(parsed.data);
  return parsed.data;
}

async function isInTotals(connection: Connection, id: string): Promise<boolean> {
  const seat = await connection.seat.findFirst({ where: { playerId: id, withBot: false } });
  const round = await connection.round.findFirst({ where: { wordmasterId: id, withBot: false } });
  return seat !== null || round !== null;
}

export function createAdministration({ database, write }: Archive): Administration {
  const signOutAnd = (
    name: string,
    changes: (
      old: Account,
      transaction: Connection,
    ) => Promise<Partial<Account>> | Partial<Account>,
  ): Promise<Account> =>
    write(async (transaction) => {
      const account = await find(transaction, name);
      const generation = generationAfter(account.generation);
      const keys = [
        generationKey(account.id, account.generation),
        floorKey(account.id, generation),
      ];
      await transaction.revocation
        .createMany({ data: keys.map((key) => ({ key, at: new Date() })) })
        .catch((cause: unknown) => {
          if (!isDuplicate(cause)) throw cause;
          throw new ProblemError('wrong-phase', 'The account changed just now. Please try again.');
        });
      return transaction.account.update({
        where: { id: account.id },
        data: { ...(await changes(account, transaction)), generation },
      });
    });

  return {
    async *list({ containing = '', banned = false }) {
      let last: Account | undefined;
      do {
        const accounts: Account[] = await database.account.findMany({
          where: { nameKey: { gt: last?.nameKey }, bannedAt: banned ? { not: null } : undefined },
          orderBy: { nameKey: 'asc' },
          take: accountsAtOnce,
        });
        // LIKE would take the underscores in names for wildcards.
        yield* accounts.filter((account) => account.nameKey.includes(keyOfTyped(containing)));
        last = accounts.at(-1);
      } while (last);
    },

    async show(name) {
      const account = await find(database, name);
      const { ratings } = await readProfile(database, account.id);
      const games = await database.seat.count({ where: { playerId: account.id, own: true } });
      return { ...account, ratings, games };
    },

    async rename(name, typed) {
      const newName = usableName(typed);
      return signOutAnd(name, async ({ id }, transaction) => {
        await transaction.nameLook.deleteMany({ where: { playerId: id } });
        await transaction.nameLook.create({ data: { look: lookOf(newName), playerId: id } });
        await beginSuccession(transaction, id, id);
        return { name: newName, nameKey: nameKey(newName) };
      }).catch((error: unknown) => {
        throw isDuplicate(error) ? nameTaken() : error;
      });
    },

    ban: (name) => signOutAnd(name, ({ bannedAt }) => ({ bannedAt: bannedAt ?? new Date() })),

    async unban(name) {
      const { id } = await find(database, name);
      return database.account.update({ where: { id }, data: { bannedAt: null } });
    },

    async markAsBot(name, onProgress) {
      const account = await find(database, name);
      if (!account.bot) {
        await signOutAnd(name, async ({ id }, transaction) => {
          await beginSuccession(transaction, id, id);
          return { bot: true };
        });
      }
      if (await isInTotals(database, account.id)) await rebuildTotals(database, onProgress);
      return { ...account, bot: true };
    },

    async resetPassword(name) {
      const password = Array.from({ length: 4 }, fourSigns).join('-');
      const passwordHash = await hashPassword(password);
      return { ...(await signOutAnd(name, () => ({ passwordHash }))), password };
    },
  };
}
