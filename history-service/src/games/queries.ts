import { idSchema } from '@reverse-hangman/shared/contracts/basics';
import type { FinishedGame, GameSummary } from '@reverse-hangman/shared/contracts/history';
import type { Page, PageQuery } from '@reverse-hangman/shared/contracts/page';
import { withoutClues } from '@reverse-hangman/shared/contracts/wording';
import { closeOf } from '@reverse-hangman/shared/games/daily';
import { pageUpTo, positionIn } from '@reverse-hangman/shared/node/paging';
import { ProblemError } from '@reverse-hangman/shared/problems';
import * as z from 'zod';
import { isMaker, isTakenDown } from '../challenges/challenges';
import type { Connection, Game, Prisma } from '../database/database';
import { gamesShared } from '../database/sql';
import { ratingChangesIn } from '../ratings/queries';
import type { Archive } from './archive';
import { readReplay, type StoredReplay } from './replay';
import { atTimesOf, idsByPosition, summariesOf } from './rows';
import { allTime, among, during, type Selection } from './selection';

export type Position = Pick<Game, 'finishedAt' | 'id'>;

/**
 * The seats by which the caller may find games, beside everybody's list. A game that is not listed
 * can be found by its players alone.
 */
async function visibleSeats(
  connection: Connection,
  { player, callerId, span, meetings }: Selection,
): Promise<Prisma.SeatWhereInput[]> {
  if (player === undefined) return callerId ? [{ playerId: callerId, listed: false }] : [];
  const theirs = (gameIds: string[] | undefined, listed?: boolean): Prisma.SeatWhereInput[] =>
    among(gameIds).map((games) => ({ playerId: player, listed, ...games }));
  if (callerId === player) return theirs(meetings);
  if (callerId === undefined) return theirs(meetings, true);

  const unlisted = { playerId: player, own: true, listed: false, ...during(span) };
  const shared = await gamesShared(connection, unlisted, callerId, 'anywhere');
  const wanted = shared.filter((id) => meetings?.includes(id) ?? true);
  return [...theirs(meetings, true), ...theirs(wanted)];
}

const newestFirst = (a: Position, b: Position): number =>
  b.finishedAt.getTime() - a.finishedAt.getTime() || (a.id < b.id ? 1 : -1);

/** Gives up to `take` games that are older than `after`, the newest first. */
export type Finder = (take: number, after?: Position) => Promise<Position[]>;

/** Each of its queries is one scan of an index. */
export async function finderFor(connection: Connection, selection: Selection): Promise<Finder> {
  const { columns, span, player } = selection;
  const scans = await visibleSeats(connection, selection);

  return async (take, after) => {
    const end = Math.min(span.end, after ? after.finishedAt.getTime() + 1 : Infinity);
    const where = { ...columns, ...during({ ...span, end }) };
    const ofEverybody = (): Promise<Position[]> =>
      connection.game.findMany({
        select: { finishedAt: true, id: true },
        where: {
          ...where,
          listed: true,
          NOT: after && { finishedAt: after.finishedAt, id: { gte: after.id } },
        },
        orderBy: [{ finishedAt: 'desc' }, { id: 'desc' }],
        take,
      });
    async function bySeats(seats: Prisma.SeatWhereInput): Promise<Position[]> {
      const rows = await connection.seat.findMany({
        select: { finishedAt: true, gameId: true },
        where: {
          ...where,
          ...seats,
          own: true,
          NOT: after && { finishedAt: after.finishedAt, gameId: { gte: after.id } },
        },
        orderBy: [{ finishedAt: 'desc' }, { gameId: 'desc' }],
        take,
      });
      return rows.map(({ finishedAt, gameId }) => ({ finishedAt, id: gameId }));
    }
    const found = await Promise.all([player ? [] : ofEverybody(), ...scans.map(bySeats)]);
    return found.flat().sort(newestFirst).slice(0, take);
  };
}

export async function summariesAt(
  connection: Connection,
  positions: Position[],
): Promise<GameSummary[]> {
  if (positions.length === 0) return [];
  const ids = new Set(positions.map(({ id }) => id));
  const games = await connection.game.findMany({ where: atTimesOf(positions) });
  return summariesOf(connection, games.filter(({ id }) => ids.has(id)).sort(newestFirst));
}

const cursorSchema = z
  .tuple([z.int().min(allTime.start).max(allTime.end), idSchema])
  .transform(([time, id]) => ({ finishedAt: new Date(time), id }));

export async function listGames(
  { reader }: Archive,
  selection: Selection,
  { cursor, limit }: PageQuery,
): Promise<Page<GameSummary>> {
  const find = await finderFor(reader, selection);
  const found = await find(limit + 1, positionIn(cursorSchema, cursor));
  const { items, next } = pageUpTo(limit, found, ({ finishedAt, id }) => [
    finishedAt.getTime(),
    id,
  ]);
  return { items: await summariesAt(reader, items), next };
}

export interface PackedGame {
  head: Omit<FinishedGame, 'opening' | 'moves' | 'view'>;
  /** An upload's id too, which the settings hide. */
  dictionary: string | null;
  replay: StoredReplay;
  hidesClues: boolean;
}

/** Whoever has a game's id may read it, listed or not, unless it would give a challenge away. */
export async function readGame(
  { database, now }: Archive,
  id: string,
  callerId: string | undefined,
): Promise<PackedGame> {
  const game = await database.game.findUnique({ where: { id } });
  const [summary] = game ? await summariesOf(database, [game]) : [];
  if (!game || !summary)
    throw new ProblemError('not-found', 'There is no finished game with this id.');

  const playerIds = idsByPosition(summary);
  const isPlayer = callerId !== undefined && playerIds.includes(callerId);
  if (game.daily !== null && now() < closeOf(game.daily) && !isPlayer) {
    throw new ProblemError(
      'forbidden',
      'This game would give away a daily word or board. It opens to everybody at 01:00 UTC, an hour after its day ends.',
      { reason: 'daily-withheld' },
    );
  }
  // Also once it has closed, since it can be reopened.
  if (game.challenge !== null && !isPlayer && !(await isMaker(database, game.challenge, callerId)))
    throw new ProblemError('forbidden', "This is somebody else's board of a challenge.");
  const { replay } = await database.replay.findFirstOrThrow({
    where: { finishedAt: game.finishedAt, gameId: id },
  });
  return {
    head: { ...summary, ratingChanges: game.ranked ? await ratingChangesIn(database, [id]) : [] },
    dictionary: game.dictionary,
    replay: { packed: replay, playerIds },
    hidesClues: game.challenge !== null && (await isTakenDown(database, game.challenge)),
  };
}

/** A `FinishedGame` as pieces of JSON. */
export async function* gameText({ head, replay, hidesClues }: PackedGame): AsyncGenerator<string> {
  const textOf = (part: object): string => JSON.stringify(hidesClues ? withoutClues(part) : part);
  const { opening, moves, view } = await readReplay(replay);
  yield `${textOf({ ...head, opening }).slice(0, -1)},"moves":[`;
  let comma = '';
  for await (const some of moves) {
    yield comma + textOf(some).slice(1, -1);
    comma = ',';
  }
  yield `],"view":${textOf(view())}}`;
}
