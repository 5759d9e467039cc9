import { randomUUID } from 'node:crypto';
import type { Credentials, PasswordChange } from '@reverse-hangman/shared/contracts/account';
import type { Player, Session } from '@reverse-hangman/shared/contracts/player';
import { badToken } from '@reverse-hangman/shared/node/callers';
import { hashPassword, matchesPassword } from '@reverse-hangman/shared/node/passwords';
import type { Counters } from '@reverse-hangman/shared/node/counters';
import { deletionKey } from '@reverse-hangman/shared/node/revocations';
import { createThrottle } from '@reverse-hangman/shared/node/throttle';
import {
  floorKey,
  generationKey,
  sessionKey,
  type Identity,
  type Tokens,
} from '@reverse-hangman/shared/node/tokens';
import { ProblemError } from '@reverse-hangman/shared/problems';
import { isDuplicate, type Account, type Prisma } from '../database/database';
import { lockWrites } from '../database/writer';
import type { Archive } from '../games/archive';
import { finishErasures } from './erasure';
import { generationAfter } from './generations';
import { nameKey, nameTaken, requireUsableName } from './names';

export interface Accounts {
  /** The account takes a guest's id, and with it their games. The guest's tokens end. */
  signUp(credentials: Credentials, caller: Player | null): Promise<Session>;
  signIn(credentials: Credentials, address: string): Promise<Session>;
  signOut(identity: Identity): Promise<void>;
  changePassword(identity: Identity, change: PasswordChange): Promise<Session>;
  remove(identity: Identity, password: string): Promise<void>;
}

const guestGeneration = 0;
const throttleMs = 15 * 60_000;

export function createAccounts(archive: Archive, tokens: Tokens, counters: Counters): Accounts {
  const { database } = archive;
  // One address cannot lock a name's owner out, and many addresses cannot guess for ever.
  const triesHere = createThrottle(counters, 'wrong passwords', 10, throttleMs);
  const triesAnywhere = createThrottle(counters, 'wrong passwords', 100, throttleMs);

  async function sessionFor({ id, name, generation }: Account): Promise<Session> {
    const player = { id, name, guest: false };
    return { token: await tokens.forPlayer(player, generation), player };
  }

  /** Ends tokens together with other writes: both happen, or neither. */
  async function revoke(keys: string[], ...writes: Prisma.PrismaPromise<unknown>[]): Promise<void> {
    try {
      await database.$transaction([
        ...keys.map((key) => database.revocation.create({ data: { key, at: new Date() } })),
        ...writes,
      ]);
    } catch (error) {
      const endedAlready =
        isDuplicate(error) &&
        (await database.revocation.count({ where: { key: { in: keys } } })) > 0;
      throw endedAlready ? badToken() : error;
    }
    tokens.revoke(keys);
  }

  /** A token alone is not enough to take an account away from its owner. */
  async function confirm({ player, generation }: Identity, password: string): Promise<Account> {
    const account = await database.account.findUnique({ where: { id: player.id, generation } });
    if (!account) throw badToken();
    await triesHere.take(account.id);
    if (!(await matchesPassword(password, account.passwordHash)))
      throw new ProblemError('forbidden', 'That is not your password.');
    await triesHere.forget(account.id);
    return account;
  }

  return {
    async signUp({ name, password }, caller) {
      requireUsableName(name);
      const id = caller?.guest ? caller.id : randomUUID();
      const data = {
        id,
        name,
        nameKey: nameKey(name),
        passwordHash: await hashPassword(password),
        generation: guestGeneration + 1,
        createdAt: new Date(),
        bannedAt: null,
      };
      try {
        await revoke([generationKey(id, guestGeneration)], database.account.create({ data }));
      } catch (error) {
        throw isDuplicate(error) ? nameTaken() : error;
      }
      return sessionFor(data);
    },

    async signIn({ name, password }, address) {
      const key = nameKey(name);
      const account = await database.account.findUnique({ where: { nameKey: key } });
      await triesHere.take(`${address} ${key}`);
      await triesAnywhere.take(key);
      // Names are public, so there is no need to take as long over one that does not exist.
      if (!account || !(await matchesPassword(password, account.passwordHash))) {
        throw new ProblemError('unauthenticated', 'The name or the password is wrong.');
      }
      await triesHere.forget(`${address} ${key}`);
      await triesAnywhere.forget(key);
      if (account.bannedAt)
        throw new ProblemError('forbidden', 'The host has banned this account.');
      return sessionFor(account);
    },

    signOut: ({ sessionId }) => revoke([sessionKey(sessionId)]),

    async changePassword(identity, { currentPassword, password }) {
      const account = await confirm(identity, currentPassword);
      const data = {
        passwordHash: await hashPassword(password),
        generation: generationAfter(account.generation),
      };
      await revoke(
        [generationKey(account.id, account.generation), floorKey(account.id, data.generation)],
        database.account.update({ where: { id: account.id }, data }),
      );
      return sessionFor({ ...account, ...data });
    },

    async remove(identity, password) {
      const { id, generation } = await confirm(identity, password);
      await revoke(
        [generationKey(id, generation), floorKey(id, generationAfter(generation))],
        lockWrites(database),
        database.account.delete({ where: { id } }),
        database.revocation.create({ data: { key: deletionKey(id), at: new Date() } }),
        database.erasure.create({ data: { playerId: id, done: false } }),
      );
      await finishErasures(archive);
    },
  };
}
