import { randomInt } from 'node:crypto';
import type { Act } from '@reverse-hangman/shared/admin-acts';
import { newAccountSchema } from '@reverse-hangman/shared/contracts/account';
import type { Profile } from '@reverse-hangman/shared/contracts/ratings';
import { lookOf } from '@reverse-hangman/shared/node/name-look';
import { hashPassword } from '@reverse-hangman/shared/node/passwords';
import { floorKey, generationKey } from '@reverse-hangman/shared/node/tokens';
import { ProblemError } from '@reverse-hangman/shared/problems';
import { isLogged, logAct, type Subject } from '../admin/acts';
import { isDuplicate, type Account, type Connection } from '../database/database';
import type { Archive } from '../games/archive';
import { readProfile } from '../ratings/queries';
import { takeOutOfTotals } from '../stats/bots';
import { generationAfter } from './generations';
import { nameKey, nameTaken, requireUsableName } from './names';
import { beginSuccession } from './succession';
import { withoutOtherWaysIn } from './ways-in';

export type AccountFacts = Pick<
  Account,
  'id' | 'name' | 'createdAt' | 'bannedAt' | 'bot' | 'admin'
>;

/** An account by its name, whatever the letter case, or by its id. */
type Which = string | { id: string };

/** A password that a repeated call gives again, and the key that tells the repeat. */
export interface Reset {
  password: string;
  key: string;
}

/**
 * What a host may do to accounts. Each change is logged in its own transaction. One that has been
 * made already changes and logs nothing.
 */
export interface Administration {
  /** In the order of their names. */
  list(filter: { containing?: string; banned?: boolean }): AsyncIterable<AccountFacts>;
  show(
    which: Which,
    mostGames?: number,
  ): Promise<AccountFacts & Pick<Profile, 'ratings'> & { games: number }>;
  /** Tokens carry the name, so they end. */
  rename(which: Which, newName: string): Promise<AccountFacts>;
  ban(which: Which): Promise<AccountFacts>;
  unban(which: Which): Promise<AccountFacts>;
  /** Tokens carry the mark, so they end. Its games stay in the totals until `recount` has run. */
  markAsBot(which: Which): Promise<AccountFacts>;
  /** Safe to repeat, so another call finishes one that was cut short. */
  recount(botId: string, onProgress: (games: number) => void): Promise<void>;
  resetPassword(which: Which, reset?: Reset): Promise<AccountFacts & { password: string }>;
  promote(which: Which): Promise<AccountFacts>;
  demote(which: Which): Promise<AccountFacts>;
}

const accountsAtOnce = 1000;

/** Easy to read out: no two of these look alike. Sixteen of them are 79 bits. */
const passwordSigns = 'abcdefghjkmnpqrstuvwxyz23456789';

/** A slow hash protects a password that can be guessed, and 79 random bits cannot. */
const madePasswordCost = { N: 2 ** 12, r: 8, p: 1 };

/** `pick` gives the nth sign's place among so many. */
export function makePassword(pick: (nth: number, signs: number) => number): string {
  const signs = Array.from({ length: 16 }, (_, n) => passwordSigns[pick(n, passwordSigns.length)]);
  return signs.join('').replace(/(.{4})(?=.)/g, '$1-');
}

export const keyOfTyped = (name: string): string => nameKey(name.trim().normalize('NFKC'));

async function find(connection: Connection, which: Which): Promise<Account> {
  const byName = typeof which === 'string';
  const where = byName ? { nameKey: keyOfTyped(which) } : { id: which.id };
  const account = await connection.account.findUnique({ where });
  if (account) return account;
  throw new ProblemError(
    'not-found',
    byName ? `There is no account named "${which}".` : 'There is no such account.',
  );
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

/** Ends every token of the account, and gives the generation that it is to have next. */
export async function signOut(transaction: Connection, account: Account): Promise<number> {
  const generation = generationAfter(account.generation);
  const keys = [generationKey(account.id, account.generation), floorKey(account.id, generation)];
  await transaction.revocation
    .createMany({ data: keys.map((key) => ({ key, at: new Date() })) })
    .catch((cause: unknown) => {
      if (!isDuplicate(cause)) throw cause;
      throw new ProblemError('wrong-phase', 'The account changed just now. Please try again.');
    });
  return generation;
}

interface Change extends Pick<Subject, 'text' | 'key'> {
  data: Partial<Account>;
  signsOut?: true;
}

/** Null if there is nothing to do. */
type Plan = (old: Account, transaction: Connection) => Promise<Change | null> | Change | null;

/**
 * `adminId` is who acts, or null for a command. Only a command changes an admin's account, so that
 * no click can leave the site without one.
 */
export function createAdministration(
  archive: Archive,
  adminId: string | null = null,
): Administration {
  const { database, write, now } = archive;
  const change = (act: Act, which: Which, plan: Plan): Promise<Account> =>
    write(async (transaction) => {
      const account = await find(transaction, which);
      if (account.admin && adminId !== null)
        throw new ProblemError('forbidden', "Only the host's commands change an admin's account.");
      const planned = await plan(account, transaction);
      if (!planned) return account;

      const { data, signsOut, ...subject } = planned;
      const generation = signsOut && (await signOut(transaction, account));
      await logAct(transaction, { adminId, at: now(), act }, { ...subject, accountId: account.id });
      return transaction.account.update({
        where: { id: account.id },
        data: { ...data, generation },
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

    async show(which, mostGames) {
      const account = await find(database, which);
      const { ratings } = await readProfile(database, account.id);
      const games = await database.seat.count({
        where: { playerId: account.id, own: true },
        take: mostGames,
      });
      return { ...account, ratings, games };
    },

    async rename(which, typed) {
      const newName = usableName(typed);
      return change('rename', which, async ({ id, name }, transaction) => {
        if (name === newName) return null;
        await transaction.nameLook.deleteMany({ where: { playerId: id } });
        await transaction.nameLook.create({ data: { look: lookOf(newName), playerId: id } });
        await beginSuccession(transaction, id, id);
        const data = { name: newName, nameKey: nameKey(newName) };
        return { data, signsOut: true, text: `${name} → ${newName}` };
      }).catch((error: unknown) => {
        throw isDuplicate(error) ? nameTaken() : error;
      });
    },

    ban: (which) =>
      change('ban', which, ({ bannedAt }) =>
        bannedAt ? null : { data: { bannedAt: new Date() }, signsOut: true },
      ),

    unban: (which) =>
      change('unban', which, ({ bannedAt }) => bannedAt && { data: { bannedAt: null } }),

    markAsBot: (which) =>
      change('mark-bot', which, async ({ id, name, bot, admin }, transaction) => {
        if (bot) return null;
        if (admin)
          throw new ProblemError('forbidden', `${name} is an admin. Demote the account first.`);
        await beginSuccession(transaction, id, id);
        await transaction.recount.create({ data: { playerId: id } });
        return { data: { bot: true }, signsOut: true };
      }),

    recount: (botId, onProgress) => takeOutOfTotals(archive, botId, onProgress),

    async resetPassword(which, reset) {
      const password = reset?.password ?? makePassword((_nth, signs) => randomInt(signs));
      const passwordHash = await hashPassword(password, adminId ?? '', madePasswordCost);
      const account = await change('reset-password', which, async (old, transaction) =>
        reset && (await isLogged(transaction, reset.key))
          ? null
          : { data: { passwordHash, ...withoutOtherWaysIn(old) }, signsOut: true, key: reset?.key },
      );
      return { ...account, password };
    },

    promote: (which) =>
      change('promote', which, ({ name, admin, bot, bannedAt }) => {
        if (bot) throw new ProblemError('forbidden', `${name} is a bot, and cannot be an admin.`);
        if (bannedAt) throw new ProblemError('forbidden', `${name} is banned. Lift the ban first.`);
        return admin ? null : { data: { admin: true } };
      }),

    demote: (which) =>
      change('demote', which, ({ admin }) => (admin ? { data: { admin: false } } : null)),
  };
}
