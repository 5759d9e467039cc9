import { limits } from '@reverse-hangman/shared/limits';
import { randomHex, seededRandom } from '../../game-service/src/games/random';
import type { Database } from '../../history-service/src/database/database';
import { insertRows } from '../../history-service/src/database/sql';
import { tagOf } from '../history/games';
import type { Contents } from '../history/site';

export interface People {
  /** With as many games as the page counts, if the history has that many of the busiest players. */
  busiest: string;
  /** Ids of accounts with games, and then of those without. */
  players: string[];
  idle: { id: string; name: string }[];
}

/** The busiest player takes over their copies' games. */
async function gatherGames(database: Database, { people, copies }: Contents): Promise<string> {
  const [busiest = ''] = people.heavy;
  const each = await database.seat.count({ where: { playerId: busiest, own: true } });
  const needed = Math.min(copies, Math.ceil(limits.gamesCountedForAdmin / each));
  const twins = Array.from({ length: needed }, (_, nth) => busiest.replace(tagOf(0), tagOf(nth)));
  await database.seat.updateMany({
    where: { playerId: { in: twins } },
    data: { playerId: busiest },
  });
  return busiest;
}

/** Tops the accounts up, of which one in a hundred is banned and one a bot. The log gets as many acts. */
export async function addAccountsAndActs(
  database: Database,
  contents: Contents,
  accounts: number,
): Promise<People> {
  const random = seededRandom(3);
  const at = new Date();
  const added = Array.from({ length: accounts - (await database.account.count()) }, (_, nth) => {
    const name = `${randomHex(4, random)}_${nth}`;
    const marks = { bannedAt: nth % 100 === 1 ? at : null, bot: nth % 100 === 2 };
    const id = randomHex(16, random);
    return {
      id,
      name,
      nameKey: name,
      passwordHash: 'none',
      generation: 1,
      createdAt: at,
      ...marks,
    };
  });
  await insertRows(database, 'Account', added);
  // A server's start would work these out one by one.
  await database.$executeRaw`INSERT INTO NameLook (look, playerId) SELECT nameKey, id FROM Account`;
  await database.$executeRaw`INSERT INTO AdminAct (at, adminId, act, accountId, subject)
    SELECT ${at}, id, 'unban', id, '' FROM Account`;

  const busiest = await gatherGames(database, contents);
  const players = Array.from({ length: contents.copies }, (_, nth) =>
    contents.people.accounts.slice(1).map((id) => id.replace(tagOf(0), tagOf(nth))),
  );
  return { busiest, players: players.flat(), idle: added };
}
