import type { Act } from '@reverse-hangman/shared/admin-acts';
import type { LoggedAccount, LoggedAct } from '@reverse-hangman/shared/contracts/admin';
import type { Page, PageQuery } from '@reverse-hangman/shared/contracts/page';
import { dayMs } from '@reverse-hangman/shared/games/daily';
import { limits } from '@reverse-hangman/shared/limits';
import { pageUpTo, positionIn } from '@reverse-hangman/shared/node/paging';
import { adminApi } from '@reverse-hangman/shared/routes/admin';
import type { Router } from 'express';
import * as z from 'zod';
import type { Connection } from '../database/database';
import type { Archive } from '../games/archive';
import type { AdminParts } from './parts';
import { adminRouterFor } from './router';

async function readLog(
  database: Connection,
  { cursor, limit }: PageQuery,
): Promise<Page<LoggedAct>> {
  const rows = await database.adminAct.findMany({
    where: { id: { lt: positionIn(z.int32(), cursor) } },
    orderBy: { id: 'desc' },
    take: limit + 1,
  });
  const ids = rows.flatMap(({ adminId, accountId }) => [adminId ?? [], accountId ?? []].flat());
  const accounts = await database.account.findMany({
    select: { id: true, name: true },
    where: { id: { in: [...new Set(ids)] } },
  });
  const named = (id: string | null): LoggedAccount | null =>
    id === null ? null : (accounts.find((account) => account.id === id) ?? { id, name: null });

  const items = rows.map(({ id, at, adminId, act, accountId, subject }) => ({
    id,
    at: at.toISOString(),
    by: named(adminId),
    act: act as Act,
    account: named(accountId),
    subject,
  }));
  return pageUpTo(limit, items, ({ id }) => id);
}

export async function forgetOldActs({ database, now }: Archive): Promise<void> {
  const where = { at: { lt: new Date(now() - limits.adminLogDays * dayMs) } };
  if (await database.adminAct.findFirst({ where })) await database.adminAct.deleteMany({ where });
}

export const logRoutes = (parts: AdminParts): Router =>
  adminRouterFor(adminApi, parts, {
    'GET /admin/log': ({ query }) => readLog(parts.archive.database, query),
  });
