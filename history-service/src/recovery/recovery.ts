import { randomInt } from 'node:crypto';
import type { Recovery } from '@reverse-hangman/shared/contracts/account';
import type { Session } from '@reverse-hangman/shared/contracts/player';
import { limits } from '@reverse-hangman/shared/limits';
import { hashPassword } from '@reverse-hangman/shared/node/passwords';
import type { Kit } from '@reverse-hangman/shared/node/service';
import { createThrottle } from '@reverse-hangman/shared/node/throttle';
import { floorKey, type Identity } from '@reverse-hangman/shared/node/tokens';
import { ProblemError } from '@reverse-hangman/shared/problems';
import { makePassword, signOut } from '../accounts/administration';
import { nobodyCalled, type Source } from '../accounts/guessing';
import { createOwnership, refuseBanned } from '../accounts/ownership';
import type { Account } from '../database/database';
import type { Archive } from '../games/archive';
import { standingOf, withCodeUsed, withNewCodes, type Standing } from './codes';

interface Recoveries {
  makeCodes(identity: Identity, password: string): Promise<string[]>;
  /** Spends the code, sets the password and ends every token: all of it, or nothing. */
  recover(account: Account | null, recovery: Recovery, from: Source): Promise<Session>;
}

const refusals = {
  wrong: 'The name or the code is wrong.',
  used: 'That code has been used. Each works once.',
  replaced: 'That code has been replaced by a newer set.',
  voided: 'That code ended when the host reset the password.',
};

const refusal = (why: keyof typeof refusals): ProblemError =>
  new ProblemError('forbidden', refusals[why], { reason: `code-${why}` });

function requireGood(standing: Standing | undefined): void {
  if (standing !== 'good') throw refusal(standing ?? 'wrong');
}

export function createRecoveries(archive: Archive, kit: Kit): Recoveries {
  const { database, write, now } = archive;
  const { accountOf, confirm, repeat, sessionFor } = createOwnership(archive, kit);
  // Nobody guesses 79 bits, so there is no limit for the account, which strangers could use up.
  const tries = createThrottle(kit.counters, 'wrong codes', 10, 15 * 60_000);

  async function spend(id: string, { code, password }: Recovery): Promise<Session> {
    const passwordHash = await hashPassword(password, id, kit.passwordCost);
    const changed = await write(async (transaction) => {
      const account = await transaction.account.findUnique({ where: { id } });
      if (!account) throw refusal('wrong');
      requireGood(standingOf(account, code));
      refuseBanned(account);
      const generation = await signOut(transaction, account);
      const data = { passwordHash, generation, recovery: withCodeUsed(account, code) };
      return transaction.account.update({ where: { id }, data });
    });
    kit.tokens.revoke([floorKey(id, changed.generation)]);
    return sessionFor(changed);
  }

  return {
    async makeCodes(identity, password) {
      await confirm(identity, password);
      const codes = Array.from({ length: limits.recoveryCodes }, () =>
        makePassword((_nth, signs) => randomInt(signs)),
      );
      await write(async (transaction) => {
        const account = await accountOf(identity, transaction);
        const recovery = withNewCodes(account, codes, now());
        await transaction.account.update({ where: { id: account.id }, data: { recovery } });
      });
      return codes;
    },

    async recover(account, recovery, from) {
      const { id } = account ?? nobodyCalled(recovery.name);
      const guesser = `${id} ${from.kind} ${from.id}`;
      await tries.take(guesser);
      if (!account) throw refusal('wrong');
      try {
        requireGood(standingOf(account, recovery.code));
        await tries.forget(guesser);
        return await spend(id, recovery);
      } catch (error) {
        if (!(error instanceof ProblemError) || error.reason !== 'code-used') throw error;
        const changed = await database.account.findUnique({ where: { id } });
        return repeat(changed, recovery.password, from, error);
      }
    },
  };
}
