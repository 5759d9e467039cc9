import type { HistoryQuery } from '@reverse-hangman/shared/contracts/history';
import type { Connection } from '../database/database';
import { andEquals, raw, sql, type Sql } from '../database/sql';
import { within } from './filters';
import { spanOf } from './span';
import type { GameRow } from './stored-game';

type Position = Pick<GameRow, 'finishedAt' | 'id'>;

export interface Search extends Pick<HistoryQuery, 'player' | 'kind' | 'from' | 'to'> {
  callerId: string | undefined;
  /** The last game of the page before, so that games which finish meanwhile shift nothing. */
  after?: Position;
  take: number;
}

/** The filters and the order, for a table whose index ends with `finishedAt` and a game's id. */
function newestFirst(idColumn: string, search: Search): Sql {
  const { kind, after, take } = search;
  const id = raw(idColumn);
  const { start, end } = spanOf(search);
  const last = after ? Number(after.finishedAt) : end;
  return sql`
    AND ${within('finishedAt', { start, end: Math.min(end, last + 1) })} ${andEquals('kind', kind)}
    AND (finishedAt <> ${last} OR ${id} < ${after?.id ?? ''})
    ORDER BY finishedAt DESC, ${id} DESC LIMIT ${take}`;
}

/** A game that is not listed can be found by its players alone. Each query is one index scan. */
function scansFor(search: Search): Sql[] {
  const { player, callerId } = search;
  // Left to itself, MySQL may sort every listed game. To SQLite a hint is a comment.
  const index = raw(`Game_listed${search.kind ? '_kind' : ''}_finishedAt_id_idx`);
  const listed = sql`
    SELECT /*+ INDEX(Game ${index}) */ finishedAt, id FROM Game
    WHERE listed = 1 ${newestFirst('id', search)}`;
  const playedBy = (playerId: string, condition: Sql): Sql => sql`
    SELECT /*+ INDEX(p PRIMARY) */ finishedAt, gameId AS id FROM Participant p
    WHERE playerId = ${playerId} AND ${condition} ${newestFirst('gameId', search)}`;

  if (callerId === undefined) return [player ? playedBy(player, sql`listed = 1`) : listed];
  if (player === undefined) return [listed, playedBy(callerId, sql`listed = 0`)];
  const withCaller = sql`EXISTS (SELECT 1 FROM Participant c
    WHERE c.playerId = ${callerId} AND c.finishedAt = p.finishedAt AND c.gameId = p.gameId)`;
  return [playedBy(player, sql`(listed = 1 OR ${withCaller})`)];
}

const byNewest = (a: Position, b: Position): number =>
  Number(b.finishedAt) - Number(a.finishedAt) || (a.id < b.id ? 1 : -1);

/** Up to `take` games, the newest first, with the columns asked for. */
export async function findGames<Column extends keyof GameRow>(
  connection: Connection,
  search: Search,
  columns: Column[],
): Promise<(Position & Pick<GameRow, Column>)[]> {
  const wanted = raw(columns.map((column) => `g.${column}`).join());
  const found = await Promise.all(
    scansFor(search).map(
      (scan) => connection.$queryRaw<(Position & Pick<GameRow, Column>)[]>`
        SELECT g.finishedAt, g.id, ${wanted} FROM (${scan}) found
        JOIN Game g ON g.finishedAt = found.finishedAt AND g.id = found.id`,
    ),
  );
  return found.flat().sort(byNewest).slice(0, search.take);
}
