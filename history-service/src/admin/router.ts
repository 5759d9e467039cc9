import type { Act } from '@reverse-hangman/shared/admin-acts';
import { badToken } from '@reverse-hangman/shared/node/callers';
import { routerFor, type Handler } from '@reverse-hangman/shared/node/router';
import type { Identity } from '@reverse-hangman/shared/node/tokens';
import { ProblemError } from '@reverse-hangman/shared/problems';
import type { forAdmins } from '@reverse-hangman/shared/routes/admin';
import type { Call, Contract } from '@reverse-hangman/shared/routes/route';
import type { Router } from 'express';
import { createAdministration, type Administration } from '../accounts/administration';
import type { Account, Connection } from '../database/database';
import { logAct, type Subject } from './acts';
import type { AdminParts } from './parts';

/** What a handler gets beside its input. Both act in the name of the admin who calls. */
export interface Acting {
  /** Give it the transaction, if the act is one. */
  log: (act: Act, subject: Subject, connection?: Connection) => Promise<void>;
  /** It logs its own acts. */
  accounts: Administration;
}

type AdminHandlers<Table> = {
  [Path in keyof Table]: (
    call: Parameters<Handler<Path, Table[Path]>>[0] & Acting,
  ) => ReturnType<Handler<Path, Table[Path]>>;
};

type AdminContracts = Record<Call, Contract & Pick<typeof forAdmins, 'token' | 'scope'>>;

export const isAdmin = ({ admin, bot, bannedAt }: Account): boolean => admin && !bot && !bannedAt;

/** As `routerFor`, for admins alone. The account is read on each call, so a demotion holds at once. */
export function adminRouterFor<Table extends AdminContracts>(
  table: Table,
  { archive, kit }: AdminParts,
  handlers: NoInfer<AdminHandlers<Table>>,
): Router {
  const { database, now } = archive;

  async function guard({ identity }: { identity: Identity }): Promise<void> {
    const account = await database.account.findUnique({ where: { id: identity.player.id } });
    if (!account || account.generation > identity.generation) throw badToken();
    if (!isAdmin(account)) throw new ProblemError('forbidden', 'This is for admins only.');
  }

  const actingAs = (adminId: string): Acting => ({
    log: (act, subject, connection = database) =>
      logAct(connection, { adminId, at: now(), act }, subject),
    accounts: createAdministration(archive, adminId),
  });

  const guarded = Object.entries(handlers as Record<string, (call: Acting) => unknown>).map(
    ([name, handle]) => {
      const handleAsAdmin = (call: { identity: Identity }): unknown =>
        handle({ ...call, ...actingAs(call.identity.player.id) });
      return [name, [guard, handleAsAdmin]] as const;
    },
  );
  return routerFor(table, kit, Object.fromEntries(guarded) as never);
}
