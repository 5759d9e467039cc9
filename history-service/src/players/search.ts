import type { PlayerSearch } from '@reverse-hangman/shared/contracts/friends';
import type { Page } from '@reverse-hangman/shared/contracts/page';
import type { Player } from '@reverse-hangman/shared/contracts/player';
import { pageUpTo, positionIn } from '@reverse-hangman/shared/node/paging';
import * as z from 'zod';
import { nameKey } from '../accounts/names';
import { playerColumns, playerOf } from '../accounts/player';
import type { Connection } from '../database/database';

const lastCharacter = '\u{10FFFF}';

/** A range of the index, since LIKE has wildcards, and SQLite's would read every account. */
function keysStartingWith(start: string): { gte: string; lt: string } {
  // A Greek sigma is "ς" at the end of a word, and the very next character, "σ", within it.
  const withinName = nameKey(start).replace(/ς$/, 'σ');
  return { gte: nameKey(start), lt: withinName + lastCharacter };
}

export async function findPlayers(
  connection: Connection,
  { name, cursor, limit }: PlayerSearch,
): Promise<Page<Player>> {
  const after = positionIn(z.string().regex(/^[^\p{Cc}\p{Cs}]*$/u), cursor);
  const accounts = await connection.account.findMany({
    select: playerColumns,
    where: { nameKey: { ...keysStartingWith(name), gt: after }, bannedAt: null },
    orderBy: { nameKey: 'asc' },
    take: limit + 1,
  });
  return pageUpTo(limit, accounts.map(playerOf), (last) => nameKey(last.name));
}
