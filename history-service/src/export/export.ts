import type { ExportedRound, ExportQuery } from '@reverse-hangman/shared/contracts/export';
import { isSlur } from '@reverse-hangman/shared/node/slurs';
import { hiddenListId, isUploadId } from '@reverse-hangman/shared/word-lists';
import { chunksOf, type Connection, type Round } from '../database/database';
import { finderFor, summariesAt, type Position } from '../games/queries';
import { atTimesOf, byGame } from '../games/rows';
import { requireOwnWords, type Selection } from '../games/selection';
import { csvHeader, csvLines, gameColumns, roundColumns, usualSeats } from './csv';

/** A query for each batch, so that a slow reader holds no connection or snapshot. */
async function* batches(
  connection: Connection,
  selection: Selection,
  gamesAtOnce: number,
): AsyncGenerator<Position[]> {
  const find = await finderFor(connection, selection);
  let after: Position | undefined;
  do {
    const games = await find(gamesAtOnce, after);
    yield games;
    after = games[gamesAtOnce - 1];
  } while (after);
}

async function botsIn(connection: Connection, rounds: Round[]): Promise<Set<string>> {
  const ids = rounds
    .filter(({ withBot }) => withBot)
    .flatMap(({ wordmasterId, guesserId }) => [wordmasterId, guesserId])
    .filter((id) => id !== null);
  if (ids.length === 0) return new Set();
  const bots = await connection.account.findMany({
    where: { id: { in: [...new Set(ids)] }, bot: true },
    select: { id: true },
  });
  return new Set(bots.map(({ id }) => id));
}

export function exported(round: Round, isOwnGame: boolean, bots: Set<string>): ExportedRound {
  const { word, guesserId, dictionary } = round;
  function actorOf(playerId: string | null): ExportedRound['wordmaster'] {
    if (playerId === null) return 'computer';
    return bots.has(playerId) ? 'bot' : 'person';
  }
  // A word may have been stored before it was known as a slur.
  const isShown = isOwnGame || (round.listable && !isSlur(word ?? ''));
  return {
    gameId: round.gameId,
    kind: round.kind as ExportedRound['kind'],
    finishedAt: round.finishedAt.toISOString(),
    round: round.number,
    word: isShown ? word : null,
    wordmaster: word === null ? null : actorOf(round.wordmasterId),
    guesser: round.guesses === '' && guesserId === null ? null : actorOf(guesserId),
    guesses: Array.from(round.guesses),
    hits: Array.from(round.hits),
    outcome: round.outcome,
    points: round.points,
    dictionary: isUploadId(dictionary ?? '') ? hiddenListId : dictionary,
    level: round.level as ExportedRound['level'],
  };
}

async function roundsAt(
  connection: Connection,
  games: Position[],
  callerId: string | undefined,
): Promise<ExportedRound[]> {
  const where = atTimesOf(games);
  const rounds = await connection.round.findMany({ where });
  const roundsOf = byGame(rounds.sort((a, b) => a.number - b.number));
  const bots = await botsIn(connection, rounds);
  const own = callerId
    ? await connection.seat.findMany({
        where: { ...where, playerId: callerId, own: true },
        select: { gameId: true },
      })
    : [];
  return games.flatMap(({ id }) => {
    const isOwn = own.some(({ gameId }) => gameId === id);
    return roundsOf(id).map((round) => exported(round, isOwn, bots));
  });
}

export const jsonLines = (items: object[]): string =>
  items.map((item) => `${JSON.stringify(item)}\n`).join('');

/** The games that `/history` would list to the caller, as the pieces of a file. */
export async function* exportText(
  connection: Connection,
  selection: Selection,
  { format, rows, kind }: ExportQuery,
): AsyncGenerator<string> {
  const csv = format === 'csv';
  // The header waits for the first batch, so that an outage gets a 503 and not a broken file.
  let header;

  if (rows === 'games') {
    const { _max } = await connection.game.aggregate({
      where: { kind, seats: { gt: usualSeats } },
      _max: { seats: true },
    });
    const columns = gameColumns(kind, _max.seats ?? 0);
    header = csvHeader(columns);
    for await (const games of batches(connection, selection, csv ? 50 : 100)) {
      const summaries = await summariesAt(connection, games);
      yield csv ? header + csvLines(columns, summaries) : jsonLines(summaries);
      header = '';
    }
    return;
  }

  requireOwnWords(selection);
  header = csvHeader(roundColumns);
  for await (const games of batches(connection, selection, 25)) {
    const rounds = await roundsAt(connection, games, selection.callerId);
    for (const some of rounds.length > 0 ? chunksOf(rounds, 200) : [[]]) {
      yield csv ? header + csvLines(roundColumns, some) : jsonLines(some);
      header = '';
    }
  }
}
