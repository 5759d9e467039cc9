// What the other services follow of bans and rulings.
import type { Sanctions, WordRuling } from '@reverse-hangman/shared/contracts/moderation';
import type { Connection } from '../database/database';

const banned = { bannedAt: { not: null } };

/** Neither is ever edited: a change adds a later one or takes one away, and so changes this. */
export async function sanctionsVersion(database: Connection): Promise<string> {
  const words = await database.wordRuling.aggregate({ _count: true, _max: { id: true, at: true } });
  const bans = await database.account.aggregate({
    where: banned,
    _count: true,
    _max: { bannedAt: true },
  });
  if (words._count + bans._count === 0) return '';
  const times = [words._max.at, bans._max.bannedAt].map((time) => time?.getTime());
  return [words._count, words._max.id, bans._count, ...times].join('-');
}

/** The version is read first, so that a change in between is fetched again. */
export async function readSanctions(database: Connection): Promise<Sanctions> {
  const version = await sanctionsVersion(database);
  const rulings = await database.wordRuling.findMany({ omit: { id: true, at: true } });
  const accounts = await database.account.findMany({ where: banned, select: { id: true } });
  return {
    version,
    rulings: rulings as Omit<WordRuling, 'id' | 'at'>[],
    bannedIds: accounts.map(({ id }) => id),
  };
}
