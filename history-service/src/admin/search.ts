import { empty, raw, sqltag as sql } from '@prisma/client/runtime/client';
import type { AccountMark } from '@reverse-hangman/shared/admin-acts';
import type { AccountSearch } from '@reverse-hangman/shared/contracts/admin';
import type { Page } from '@reverse-hangman/shared/contracts/page';
import { limits } from '@reverse-hangman/shared/limits';
import { makeCursor, pageUpTo, positionIn } from '@reverse-hangman/shared/node/paging';
import * as z from 'zod';
import { keyOfTyped } from '../accounts/administration';
import type { Account, Connection } from '../database/database';

const marks: Record<AccountMark, { column: 'bannedAt' | 'bot' | 'admin'; test: string }> = {
  banned: { column: 'bannedAt', test: "bannedAt > '2000-01-01'" },
  bot: { column: 'bot', test: 'bot = 1' },
  admin: { column: 'admin', test: 'admin = 1' },
};

interface Stretch {
  /** What the names contain. That very name is left out. */
  text: string;
  only: AccountMark | undefined;
  after: string;
  upTo: string | undefined;
  take: number;
}

/** Reads an index alone. Unless it is named, a database may look for a mark in every account. */
async function keysIn(connection: Connection, stretch: Stretch): Promise<string[]> {
  const { text, only, after, upTo, take } = stretch;
  const mark = only && marks[only];
  const index = mark && `Account_${mark.column}_nameKey_idx`;
  const hint = connection.dialect === 'mysql' ? `FORCE INDEX (${index})` : `INDEXED BY ${index}`;
  // LIKE would take the underscores in names for wildcards.
  const rows = await connection.$queryRaw<{ nameKey: string }[]>`
    SELECT nameKey FROM Account ${mark ? raw(`${hint} WHERE ${mark.test} AND`) : raw('WHERE')}
      nameKey > ${after} ${upTo === undefined ? empty : sql`AND nameKey <= ${upTo}`}
      ${text ? sql`AND INSTR(nameKey, ${text}) > 0 AND nameKey <> ${text}` : empty}
    ORDER BY nameKey LIMIT ${take}`;
  return rows.map(({ nameKey }) => nameKey);
}

/** The last name that one request looks at, unless the accounts end before it. */
async function endOfStretch(connection: Connection, after: string): Promise<string | undefined> {
  const [last] = await connection.$queryRaw<{ nameKey: string }[]>`
    SELECT nameKey FROM Account WHERE nameKey > ${after}
    ORDER BY nameKey LIMIT 1 OFFSET ${limits.namesSearchedAtOnce - 1}`;
  return last?.nameKey;
}

export async function searchAccounts(
  connection: Connection,
  { name, only, cursor, limit }: AccountSearch,
): Promise<Page<Account>> {
  const text = keyOfTyped(name);
  if (text && cursor === undefined) {
    const named = await connection.account.findUnique({ where: { nameKey: text } });
    if (named && (!only || named[marks[only].column]))
      return { items: [named], next: makeCursor('') };
  }

  const after = positionIn(z.string().regex(/^[^\p{Cc}\p{Cs}]*$/u), cursor) ?? '';
  const upTo = text && !only ? await endOfStretch(connection, after) : undefined;
  const keys = await keysIn(connection, { text, only, after, upTo, take: limit + 1 });
  const page = pageUpTo(limit, keys, (key) => key);
  const items = await connection.account.findMany({
    where: { nameKey: { in: page.items } },
    orderBy: { nameKey: 'asc' },
  });
  return { items, next: page.next ?? (upTo === undefined ? null : makeCursor(upTo)) };
}
