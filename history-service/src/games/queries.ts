import { idSchema, timeSchema } from '@reverse-hangman/shared/contracts/basics';
import type {
  FinishedGame,
  GameSummary,
  HistoryQuery,
} from '@reverse-hangman/shared/contracts/history';
import type { Page } from '@reverse-hangman/shared/contracts/page';
import type { Player } from '@reverse-hangman/shared/contracts/player';
import { makeCursor, parseCursor } from '@reverse-hangman/shared/node/paging';
import { ProblemError } from '@reverse-hangman/shared/problems';
import * as z from 'zod';
import type { Database, Prisma } from '../database/database';
import { findRatingChanges } from '../ratings/queries';
import { findableBy, ofKindAndTime, playedBy } from './filters';
import { finalView, unpackReplay } from './replay';

const summaryOf = ({ summary }: { summary: string }): GameSummary =>
  JSON.parse(summary) as GameSummary;

/** A cursor names the last game of a page, so games that finish meanwhile shift nothing. */
function olderThan(cursor: string): Prisma.GameWhereInput {
  const [finishedAt, id] = parseCursor(z.tuple([timeSchema, idSchema]), cursor);
  return { OR: [{ finishedAt: { lt: finishedAt } }, { finishedAt, id: { lt: id } }] };
}

export async function listGames(
  database: Database,
  query: HistoryQuery,
  caller: Player | null,
): Promise<Page<GameSummary>> {
  const { player, cursor, limit } = query;
  const rows = await database.game.findMany({
    select: { summary: true },
    where: {
      AND: [
        findableBy(caller),
        ofKindAndTime(query),
        player === undefined ? {} : playedBy(player),
        cursor === undefined ? {} : olderThan(cursor),
      ],
    },
    orderBy: [{ finishedAt: 'desc' }, { id: 'desc' }],
    take: limit + 1,
  });
  const items = rows.slice(0, limit).map(summaryOf);
  const last = rows.length > limit && items.at(-1);
  return { items, next: last ? makeCursor([last.finishedAt, last.id]) : null };
}

/** Whoever has a game's id may read it, listed or not. */
export async function readGame(database: Database, id: string): Promise<FinishedGame> {
  const row = await database.game.findUnique({ where: { id } });
  if (!row) throw new ProblemError('not-found', 'There is no finished game with this id.');
  const replay = unpackReplay(row.replay);
  const summary = summaryOf(row);
  const ratingChanges = summary.ranked ? await findRatingChanges(database, { gameId: id }) : [];
  return { ...summary, ratingChanges, view: finalView(replay), ...replay };
}
