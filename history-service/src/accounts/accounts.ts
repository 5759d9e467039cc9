import type {
  Credentials,
  NewAccount,
  PasswordChange,
} from '@reverse-hangman/shared/contracts/account';
import type { Session } from '@reverse-hangman/shared/contracts/player';
import { badToken } from '@reverse-hangman/shared/node/callers';
import { hashPassword } from '@reverse-hangman/shared/node/passwords';
import { deletionKey } from '@reverse-hangman/shared/node/revocations';
import type { Kit } from '@reverse-hangman/shared/node/service';
import {
  floorKey,
  generationKey,
  sessionKey,
  type Identity,
} from '@reverse-hangman/shared/node/tokens';
import { ProblemError } from '@reverse-hangman/shared/problems';
import { isDuplicate, type Account, type Prisma } from '../database/database';
import { lockWrites } from '../database/writer';
import type { Archive } from '../games/archive';
import { enrol, guestGeneration } from './enrolment';
import { generationAfter } from './generations';
import { nobodyCalled, type Source } from './guessing';
import { nameKey } from './names';
import { createOwnership } from './ownership';
import { beginSuccession, finishErasure, finishSuccession } from './succession';

/**
 * Each change ends the token that asked for it, and its answer may be lost. So an `Identity` here
 * may have ended: it is then good for repeating that very change, and for nothing else.
 */
export interface Accounts {
  find(name: string): Promise<Account | null>;
  /**
   * The account takes a guest's id, and with it their games. The guest's tokens end. A bot begins
   * afresh, and leaves the guest as they are.
   */
  signUp(wanted: NewAccount, caller: Identity | null, from: Source): Promise<Session>;
  signIn(account: Account | null, claim: Credentials, from: Source): Promise<Session>;
  signOut(identity: Identity): Promise<void>;
  changePassword(identity: Identity, change: PasswordChange, from: Source): Promise<Session>;
  remove(identity: Identity, password: string): Promise<void>;
  /** The guest's games become the account's, and the guest's tokens end. */
  takeOver(identity: Identity, guestToken: string): Promise<void>;
}

/** For how long a sign-up that was made without a guest's token can be repeated. */
const repeatMs = 3_600_000;

const isEndedToken = (error: unknown): boolean =>
  error instanceof ProblemError && error.code === 'unauthenticated';

export function createAccounts(archive: Archive, kit: Kit): Accounts {
  const { tokens, passwordCost } = kit;
  const { database } = archive;
  const { tryPassword, sessionFor, accountOf, confirm, repeat } = createOwnership(archive, kit);
  const find = (name: string): Promise<Account | null> =>
    database.account.findUnique({ where: { nameKey: nameKey(name) } });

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

  async function create(
    { name, password, bot = false, invitation }: NewAccount,
    caller: Identity | null,
    from: Source,
  ): Promise<Session> {
    const account = await enrol(archive, kit, { name, invitation, caller }, async () => ({
      passwordHash: await hashPassword(password, from.id, passwordCost),
      bot,
    }));
    return sessionFor(account);
  }

  async function setPassword(identity: Identity, change: PasswordChange): Promise<Session> {
    const account = await confirm(identity, change.currentPassword);
    const data = {
      passwordHash: await hashPassword(change.password, account.id, passwordCost),
      generation: generationAfter(account.generation),
    };
    await revoke(
      [generationKey(account.id, account.generation), floorKey(account.id, data.generation)],
      database.account.update({ where: { id: account.id }, data }),
    );
    return sessionFor({ ...account, ...data });
  }

  async function beginErasure(identity: Identity, password: string): Promise<void> {
    const { id, generation } = await confirm(identity, password);
    await revoke(
      [generationKey(id, generation), floorKey(id, generationAfter(generation))],
      lockWrites(database),
      database.account.delete({ where: { id } }),
      database.revocation.create({ data: { key: deletionKey(id), at: new Date() } }),
      database.erasure.create({ data: { playerId: id, done: false } }),
      // The services hear of these guests again, who are now nobody.
      database.succession.updateMany({ where: { accountId: id }, data: { at: new Date() } }),
    );
  }

  return {
    find,

    signUp(wanted, identity, from) {
      const { name, password, bot = false } = wanted;
      const caller = bot ? null : identity;
      return create(wanted, caller, from).catch(async (error: unknown) => {
        if (!(error instanceof ProblemError)) throw error;
        const account = await find(name);
        // Another guest is another person, even with the password that a whole class was given.
        const isOwn = caller
          ? caller.player.guest && account?.id === caller.player.id
          : account?.name === name && Date.now() - account.createdAt.getTime() < repeatMs;
        return repeat(isOwn && account?.bot === bot ? account : null, password, from, error);
      });
    },

    async signIn(account, { name, password }, from) {
      const isRight = await tryPassword(account ?? nobodyCalled(name), password, from);
      if (!account || !isRight)
        throw new ProblemError('unauthenticated', 'The name or the password is wrong.');
      return sessionFor(account);
    },

    async signOut(identity) {
      if (tokens.hasEnded(identity)) return;
      await revoke([sessionKey(identity.sessionId)]).catch((error: unknown) => {
        if (!isEndedToken(error)) throw error;
      });
    },

    changePassword: (identity, change, from) =>
      setPassword(identity, change).catch(async (error: unknown) => {
        if (!isEndedToken(error)) throw error;
        const account = await database.account.findUnique({
          where: { id: identity.player.id, generation: { gt: identity.generation } },
        });
        return repeat(account, change.password, from, error);
      }),

    async remove(identity, password) {
      const playerId = identity.player.id;
      await beginErasure(identity, password).catch(async (error: unknown) => {
        if (!(await database.erasure.findUnique({ where: { playerId } }))) throw error;
      });
      await finishErasure(archive, playerId);
    },

    async takeOver(identity, guestToken) {
      const account = await accountOf(identity);
      if (account.bot)
        throw new ProblemError('forbidden', "A bot cannot take over a guest's games.");
      const guest = await tokens.read(guestToken);
      const refusal = new ProblemError('forbidden', "That is no guest's token, or it has ended.");
      if (!guest?.player.guest) throw refusal;

      const playerId = guest.player.id;
      if (!tokens.hasEnded(guest)) {
        await revoke(
          [generationKey(playerId, guestGeneration)],
          beginSuccession(database, playerId, account.id),
        ).catch((error: unknown) => {
          if (!isEndedToken(error)) throw error;
        });
      }
      const succession = await database.succession.findUnique({ where: { playerId } });
      if (succession?.accountId !== account.id) throw refusal;
      await finishSuccession(archive, playerId);
    },
  };
}
