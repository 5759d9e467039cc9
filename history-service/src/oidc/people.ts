// Which account is that of a person whom the provider has vouched for.
import type { Access } from '@reverse-hangman/shared/access';
import type { Session } from '@reverse-hangman/shared/contracts/player';
import type { ProviderLink } from '@reverse-hangman/shared/contracts/ways-in';
import type { Kit } from '@reverse-hangman/shared/node/service';
import type { Identity } from '@reverse-hangman/shared/node/tokens';
import { ProblemError } from '@reverse-hangman/shared/problems';
import { enrol, type Applicant } from '../accounts/enrolment';
import { createOwnership, hasPassword } from '../accounts/ownership';
import type { Account, Connection } from '../database/database';
import type { Archive } from '../games/archive';
import { requireSignUp } from '../sign-up/admission';
import { columnsFor, unlinked } from './links';

type Newcomer = Partial<Pick<Applicant, 'name' | 'invitation'>>;

interface People {
  /** Null for a newcomer who may have an account, and has yet to name it. */
  signIn(person: ProviderLink, wanted: Newcomer, caller: Identity | null): Promise<Session | null>;
  link(identity: Identity, password: string, person: ProviderLink): Promise<void>;
  unlink(identity: Identity, password: string): Promise<void>;
}

const find = (connection: Connection, person: ProviderLink): Promise<Account | null> =>
  connection.account.findUnique({ where: { oidcKey: columnsFor(person).oidcKey } });

/** `site` says who may make an account through the provider. */
export function createPeople(archive: Archive, kit: Kit, site: Access): People {
  const { database, write } = archive;
  const { accountOf, confirm, sessionFor } = createOwnership(archive, kit);

  /** Of two calls at once, the later finds what the earlier has made. */
  const signUp = (person: ProviderLink, applicant: Applicant): Promise<Account> =>
    enrol(archive, { ...kit, site }, applicant, () => ({
      passwordHash: '',
      ...columnsFor(person),
    })).catch(async (error: unknown) => {
      const account = await find(database, person);
      if (!account) throw error;
      return account;
    });

  return {
    async signIn(person, { name, invitation }, caller) {
      const account = await find(database, person);
      if (caller && !caller.player.guest && caller.player.id !== account?.id) {
        throw new ProblemError('forbidden', 'The provider has signed in somebody else.', {
          reason: 'oidc-other-account',
        });
      }
      if (account) return sessionFor(account);
      if (name !== undefined) return sessionFor(await signUp(person, { name, invitation, caller }));
      await requireSignUp(database, site, invitation, archive.now());
      return null;
    },

    async link(identity, password, person) {
      await confirm(identity, password);
      await write(async (transaction) => {
        const { id } = await accountOf(identity, transaction);
        const holder = await find(transaction, person);
        if (holder && holder.id !== id) {
          throw new ProblemError('forbidden', 'That person signs in to another account here.', {
            reason: 'oidc-linked-elsewhere',
          });
        }
        await transaction.account.update({ where: { id }, data: columnsFor(person) });
      });
    },

    async unlink(identity, password) {
      const account = await confirm(identity, password);
      if (!hasPassword(account)) {
        throw new ProblemError('forbidden', 'Set a password first, or you could not sign in.', {
          reason: 'no-password',
        });
      }
      await database.account.updateMany({ where: { id: account.id }, data: unlinked });
    },
  };
}
