import { idSchema } from '@reverse-hangman/shared/contracts/basics';
import type {
  FinishedGame,
  GameSummary,
  HistoryQuery,
  Replay,
} from '@reverse-hangman/shared/contracts/history';
import type { Page } from '@reverse-hangman/shared/contracts/page';
import { endOf } from '@reverse-hangman/shared/games/daily';
import { makeCursor, parseCursor } from '@reverse-hangman/shared/node/paging';
import { ProblemError } from '@reverse-hangman/shared/problems';
import * as z from 'zod';
import { findRatingChanges } from '../ratings/queries';
import type { Archive } from './archive';
import { findGames } from './finding';
import { unpack } from '@reverse-hangman/shared/node/packing';
import { lastViewOf } from './outline';
import { summaryOf, type Facts, type GameRow } from './stored-game';

const cursorSchema = z
  .tuple([z.int(), idSchema])
  .transform(([finishedAt, id]) => ({ finishedAt, id }));

export async function listGames(
  { database }: Archive,
  { cursor, limit, ...filters }: HistoryQuery,
  callerId: string | undefined,
): Promise<Page<GameSummary>> {
  const after = cursor === undefined ? undefined : parseCursor(cursorSchema, cursor);
  const search = { ...filters, callerId, after, take: limit + 1 };
  const rows = await findGames(database, search, ['summary']);
  const last = rows.length > limit && rows[limit - 1];
  return {
    items: rows.slice(0, limit).map(summaryOf),
    next: last ? makeCursor([Number(last.finishedAt), last.id]) : null,
  };
}

const isPlayerOf = ({ seats }: GameSummary, playerId: string | undefined): boolean =>
  seats.some(({ players }) => players.some(({ id }) => id === playerId));

/** Whoever has a game's id may read it, listed or not, unless it would give a daily challenge away. */
export async function readGame(
  { database, now }: Archive,
  id: string,
  callerId: string | undefined,
): Promise<FinishedGame> {
  const [row] = await database.$queryRaw<{ summary: string; replay: Uint8Array }[]>`
    SELECT g.summary, r.replay FROM Game g
    JOIN Replay r ON r.finishedAt = g.finishedAt AND r.gameId = g.id WHERE g.id = ${id}`;
  if (!row) throw new ProblemError('not-found', 'There is no finished game with this id.');

  const summary = summaryOf(row);
  if (summary.daily !== null && now() < endOf(summary.daily) && !isPlayerOf(summary, callerId)) {
    throw new ProblemError(
      'forbidden',
      "This game would give away today's daily word or board. It opens to everybody at midnight UTC.",
    );
  }
  const replay = unpack(row.replay) as Replay;
  const ratingChanges = summary.ranked ? await findRatingChanges(database, { gameId: id }) : [];
  return { ...summary, ratingChanges, view: lastViewOf(replay), ...replay };
}

export async function dictionaryOf({ database }: Archive, id: string): Promise<string | null> {
  const [row] = await database.$queryRaw<
    Pick<GameRow, 'facts'>[]
  >`SELECT facts FROM Game WHERE id = ${id}`;
  return row ? (unpack(row.facts) as Facts).dictionary : null;
}
