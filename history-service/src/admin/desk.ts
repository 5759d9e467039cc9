// What every route under `/admin` is built from.
import type { Act } from '@reverse-hangman/shared/admin-acts';
import { clientOf, type Client } from '@reverse-hangman/shared/client/api';
import type { Transport } from '@reverse-hangman/shared/client/transport';
import { badToken } from '@reverse-hangman/shared/node/callers';
import { connectNeighbour } from '@reverse-hangman/shared/node/neighbour';
import { routerFor, type Handler } from '@reverse-hangman/shared/node/router';
import type { Kit } from '@reverse-hangman/shared/node/service';
import type { Identity } from '@reverse-hangman/shared/node/tokens';
import { ProblemError } from '@reverse-hangman/shared/problems';
import type { forAdmins } from '@reverse-hangman/shared/routes/admin';
import type { Call, Contract } from '@reverse-hangman/shared/routes/route';
import type { Router } from 'express';
import { createAdministration, type Administration } from '../accounts/administration';
import type { Account, Connection } from '../database/database';
import type { Archive } from '../games/archive';
import type { Settings } from '../settings';
import { logAct, type Subject } from './acts';

export interface Desk {
  archive: Archive;
  kit: Kit;
  /**
   * A client for a table of the neighbour's internal routes. Its calls fail with
   * `service-unavailable` while that is down, or if the host has not said where it is.
   */
  games: <Table>() => Client<Table>;
  words: <Table>() => Client<Table>;
}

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

function nowhere(setting: string): Transport {
  const refuse = (): Promise<never> =>
    Promise.reject(new ProblemError('service-unavailable', `${setting} is not set.`));
  return { json: refuse, bytes: refuse };
}

export function createDesk(archive: Archive, kit: Kit, settings: Settings): Desk {
  function clientsOf(setting: 'GAME_SERVICE_URL' | 'WORD_SERVICE_URL'): Desk['games'] {
    const url = settings[setting];
    const transport = url ? connectNeighbour(url, kit.tokens) : nowhere(setting);
    return () => clientOf(transport);
  }
  return {
    archive,
    kit,
    games: clientsOf('GAME_SERVICE_URL'),
    words: clientsOf('WORD_SERVICE_URL'),
  };
}

/** As `routerFor`, for admins alone. The account is read on each call, so a demotion holds at once. */
export function adminRouterFor<Table extends AdminContracts>(
  table: Table,
  { archive, kit }: Desk,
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
