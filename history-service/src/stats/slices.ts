import type { Connection } from '../database/database';
import { sql, type Numeric } from '../database/sql';
import { within } from '../games/filters';
import type { Selection } from './selection';

/**
 * Cuts a selection into spans of time with about so many games each, of any kind. SQLite works on
 * the main thread, so no statement may read however many games a range happens to hold.
 */
export async function* slicesOf(
  connection: Connection,
  selection: Selection,
  games: number,
): AsyncGenerator<Selection> {
  const { player, span } = selection;
  const rows =
    player === undefined ? sql`Game WHERE` : sql`Participant WHERE playerId = ${player} AND`;
  for (let { start } = span; start < span.end;) {
    const [next] = await connection.$queryRaw<{ finishedAt: Numeric }[]>`
      SELECT finishedAt FROM ${rows} ${within('finishedAt', { start, end: span.end })}
      ORDER BY finishedAt LIMIT 1 OFFSET ${games}`;
    const end = next ? Math.max(Number(next.finishedAt), start + 1) : span.end;
    yield { ...selection, span: { start, end } };
    start = end;
  }
}
