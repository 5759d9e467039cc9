// How somebody shows that an account is theirs, and what they get for it.
import type { Session } from '@reverse-hangman/shared/contracts/player';
import { limits } from '@reverse-hangman/shared/limits';
import { badToken } from '@reverse-hangman/shared/node/callers';
import type { Kit } from '@reverse-hangman/shared/node/service';
import type { Identity } from '@reverse-hangman/shared/node/tokens';
import { ProblemError } from '@reverse-hangman/shared/problems';
import type { Account, Connection } from '../database/database';
import type { Archive } from '../games/archive';
import { limitGuessing, type Source, type TryPassword } from './guessing';
import { playerOf } from './player';

type Owned = Pick<Account, 'id' | 'name' | 'bot' | 'generation' | 'bannedAt'>;

interface Ownership {
  tryPassword: TryPassword;
  sessionFor: (account: Owned) => Promise<Session>;
  /** Refuses a token that has ended. In a transaction, the account then stays as it is read. */
  accountOf: (identity: Identity, connection?: Connection) => Promise<Account>;
  /**
   * A token alone is not enough to take an account away from its owner. It needs the password, or a
   * fresh sign-in if there is none.
   */
  confirm: (identity: Identity, password: string) => Promise<Account>;
  /** A repeat is a sign-in, and counts as one. When it fails, it tells no more than `refusal` does. */
  repeat: (
    account: Account | null,
    password: string,
    from: Source,
    refusal: unknown,
  ) => Promise<Session>;
}

export const signInMs = limits.signInMinutes * 60_000;

export const hasPassword = ({ passwordHash }: Account): boolean => passwordHash !== '';

export const mustSignInAgain = (account: Account, { signedInAt }: Identity, now: number): boolean =>
  !hasPassword(account) && now - signedInAt > signInMs;

export function requireFreshSignIn(account: Account, identity: Identity, now: number): void {
  if (!mustSignInAgain(account, identity, now)) return;
  throw new ProblemError('forbidden', 'Sign in again first, to show that it is you.', {
    reason: 'sign-in-again',
  });
}

export function refuseBanned({ bannedAt }: Owned): void {
  if (bannedAt)
    throw new ProblemError('forbidden', 'The host has banned this account.', { reason: 'banned' });
}

export function createOwnership({ database, now }: Archive, kit: Kit): Ownership {
  const { tokens } = kit;
  const tryPassword = limitGuessing(kit.counters, kit.passwordCost);

  async function sessionFor(account: Owned): Promise<Session> {
    refuseBanned(account);
    const player = playerOf(account);
    return { token: await tokens.forPlayer(player, account.generation), player };
  }

  async function accountOf(
    identity: Identity,
    connection: Connection = database,
  ): Promise<Account> {
    const { player, generation } = identity;
    const account = await connection.account.findUnique({ where: { id: player.id, generation } });
    if (!account || tokens.hasEnded(identity)) throw badToken();
    return account;
  }

  return {
    tryPassword,
    sessionFor,
    accountOf,

    async confirm(identity, password) {
      const account = await accountOf(identity);
      requireFreshSignIn(account, identity, now());
      const from: Source = { kind: 'session', id: identity.sessionId };
      if (hasPassword(account) && !(await tryPassword(account, password, from)))
        throw new ProblemError('forbidden', 'That is not your password.');
      return account;
    },

    async repeat(account, password, from, refusal) {
      if (!account || account.bannedAt) throw refusal;
      if (!(await tryPassword(account, password, from).catch(() => false))) throw refusal;
      return sessionFor(account);
    },
  };
}
