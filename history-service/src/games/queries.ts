import { idSchema } from '@reverse-hangman/shared/contracts/basics';
import type {
  FinishedGame,
  GameSummary,
  HistoryQuery,
} from '@reverse-hangman/shared/contracts/history';
import type { Page } from '@reverse-hangman/shared/contracts/page';
import { closeOf } from '@reverse-hangman/shared/games/daily';
import { pageUpTo, positionIn } from '@reverse-hangman/shared/node/paging';
import { ProblemError } from '@reverse-hangman/shared/problems';
import * as z from 'zod';
import { ratingChangesIn } from '../ratings/queries';
import type { Archive } from './archive';
import { findGames } from './finding';
import { unpack } from '@reverse-hangman/shared/node/packing';
import { readReplay } from './replay';
import { summaryOf, type Facts, type GameRow } from './stored-game';

const cursorSchema = z
  .tuple([z.int(), idSchema])
  .transform(([finishedAt, id]) => ({ finishedAt, id }));

export async function listGames(
  { database }: Archive,
  { cursor, limit, ...filters }: HistoryQuery,
  callerId: string | undefined,
): Promise<Page<GameSummary>> {
  const search = { ...filters, callerId, after: positionIn(cursorSchema, cursor), take: limit + 1 };
  const rows = await findGames(database, search, ['summary']);
  const { items, next } = pageUpTo(limit, rows, ({ finishedAt, id }) => [Number(finishedAt), id]);
  return { items: items.map(summaryOf), next };
}

const isPlayerOf = ({ seats }: GameSummary, playerId: string | undefined): boolean =>
  seats.some(({ players }) => players.some(({ id }) => id === playerId));

export interface PackedGame {
  head: Omit<FinishedGame, 'opening' | 'moves' | 'view'>;
  replay: Uint8Array;
}

/** Whoever has a game's id may read it, listed or not, unless it would give a daily challenge away. */
export async function readGame(
  { database, now }: Archive,
  id: string,
  callerId: string | undefined,
): Promise<PackedGame> {
  const [row] = await database.$queryRaw<{ summary: string; replay: Uint8Array }[]>`
    SELECT g.summary, r.replay FROM Game g
    JOIN Replay r ON r.finishedAt = g.finishedAt AND r.gameId = g.id WHERE g.id = ${id}`;
  if (!row) throw new ProblemError('not-found', 'There is no finished game with this id.');

  const summary = summaryOf(row);
  if (summary.daily !== null && now() < closeOf(summary.daily) && !isPlayerOf(summary, callerId)) {
    throw new ProblemError(
      'forbidden',
      'This game would give away a daily word or board. It opens to everybody at 01:00 UTC, an hour after its day ends.',
    );
  }
  const ratingChanges = summary.ranked ? await ratingChangesIn(database, id) : [];
  return { head: { ...summary, ratingChanges }, replay: row.replay };
}

/** A `FinishedGame` as pieces of JSON. */
export async function* gameText({ head, replay }: PackedGame): AsyncGenerator<string> {
  const { opening, moves, view } = await readReplay(replay);
  yield `${JSON.stringify({ ...head, opening }).slice(0, -1)},"moves":[`;
  let comma = '';
  for await (const some of moves) {
    yield comma + JSON.stringify(some).slice(1, -1);
    comma = ',';
  }
  yield `],"view":${JSON.stringify(view())}}`;
}

export async function dictionaryOf({ database }: Archive, id: string): Promise<string | null> {
  const [row] = await database.$queryRaw<
    Pick<GameRow, 'facts'>[]
  >`SELECT facts FROM Game WHERE id = ${id}`;
  return row ? (unpack(row.facts) as Facts).dictionary : null;
}
