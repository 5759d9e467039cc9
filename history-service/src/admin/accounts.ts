import type { ListedAccount } from '@reverse-hangman/shared/contracts/admin';
import { limits } from '@reverse-hangman/shared/limits';
import { adminAccountsApi } from '@reverse-hangman/shared/routes/admin-accounts';
import type { Router } from 'express';
import { makePassword, type AccountFacts, type Reset } from '../accounts/administration';
import type { AdminParts } from './parts';
import { adminRouterFor } from './router';
import { searchAccounts } from './search';

const listed = ({ id, name, createdAt, bannedAt, bot, admin }: AccountFacts): ListedAccount => ({
  id,
  name,
  joinedAt: createdAt.toISOString(),
  bannedAt: bannedAt?.toISOString() ?? null,
  bot,
  admin,
});

export function adminAccountRoutes(parts: AdminParts): Router {
  const { database } = parts.archive;

  /** The password follows from the host's secret, so a repeat gives it again though it is not kept. */
  function resetFor(key: string): Reset {
    const bytes = parts.kit.derive(key);
    return { key, password: makePassword((nth, signs) => bytes.readUInt16BE(2 * nth) % signs) };
  }

  return adminRouterFor(adminAccountsApi, parts, {
    async 'GET /admin/accounts'({ query }) {
      const { items, next } = await searchAccounts(database, query);
      return { items: items.map(listed), next };
    },
    async 'GET /admin/accounts/:id'({ id, accounts }) {
      const { games, ratings, ...account } = await accounts.show(
        { id },
        limits.gamesCountedForAdmin,
      );
      const recount = await database.recount.findUnique({ where: { playerId: id } });
      return { ...listed(account), games, ratings, recounting: recount !== null };
    },
    'PUT /admin/accounts/:id/ban': ({ id, accounts }) => accounts.ban({ id }).then(listed),
    'DELETE /admin/accounts/:id/ban': ({ id, accounts }) => accounts.unban({ id }).then(listed),
    'PUT /admin/accounts/:id/bot': ({ id, accounts }) => accounts.markAsBot({ id }).then(listed),
    'PUT /admin/accounts/:id/name': ({ id, body, accounts }) =>
      accounts.rename({ id }, body.name).then(listed),
    async 'POST /admin/accounts/:id/password'({ id, key, identity, accounts }) {
      const reset = key === undefined ? key : resetFor(`reset ${identity.sessionId} ${id} ${key}`);
      return { password: (await accounts.resetPassword({ id }, reset)).password };
    },
  });
}
