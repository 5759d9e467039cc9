import type { ExportedRound, ExportQuery } from '@reverse-hangman/shared/contracts/export';
import type { Database } from '../database/database';
import { chunksOf } from '../database/sql';
import { requireOwnWords } from '../games/filters';
import { findGames, type Search } from '../games/finding';
import { unpack } from '@reverse-hangman/shared/node/packing';
import { isSlur } from '@reverse-hangman/shared/node/slurs';
import { summaryOf, type Facts, type GameRow } from '../games/stored-game';
import { csvHeader, csvLines, gameColumns, roundColumns } from './csv';

/** A query for each batch, so that a slow reader holds no connection or snapshot. */
async function* batches<Column extends keyof GameRow>(
  database: Database,
  filters: Omit<Search, 'take'>,
  columns: Column[],
  gamesAtOnce: number,
): AsyncGenerator<Pick<GameRow, Column>[]> {
  let after: Search['after'];
  do {
    const rows = await findGames(database, { ...filters, after, take: gamesAtOnce }, columns);
    yield rows;
    after = rows[gamesAtOnce - 1];
  } while (after);
}

const actorOf = (playerId: string | null): ExportedRound['wordmaster'] =>
  playerId === null ? 'computer' : 'person';

function roundsOf(row: Pick<GameRow, 'summary' | 'facts'>, callerId?: string): ExportedRound[] {
  const { id, kind, finishedAt } = summaryOf(row);
  const { players, rounds } = unpack(row.facts) as Facts;
  const ownGame = callerId !== undefined && players.includes(callerId);
  return rounds.map((round, index) => ({
    gameId: id,
    kind,
    finishedAt,
    round: index + 1,
    word:
      round.word !== '' && (ownGame || (round.listable && !isSlur(round.word))) ? round.word : null,
    wordmaster: round.word === '' ? null : actorOf(round.wordmasterId),
    guesser: round.guesses.length > 0 || kind === 'hashi' ? actorOf(round.guesserId) : null,
    guesses: round.guesses.map(({ letter }) => letter),
    hits: round.guesses.filter(({ hit }) => hit).map(({ letter }) => letter),
    outcome: round.outcome,
    points: kind === 'hashi' ? Math.max(round.points, 0) : round.points,
  }));
}

/** The games that `/history` would list to the caller, as the pieces of a file. */
export async function* exportText(
  database: Database,
  { format, rows, ...query }: ExportQuery,
  callerId: string | undefined,
): AsyncGenerator<string> {
  const filters = { ...query, callerId };
  const csv = format === 'csv';
  const columns = gameColumns(query.kind);
  // The header waits for the first batch, so that an outage gets a 503 and not a broken file.
  let header = csv ? csvHeader(rows === 'games' ? columns : roundColumns) : '';

  if (rows === 'games') {
    for await (const batch of batches(database, filters, ['summary'], csv ? 50 : 200)) {
      yield csv
        ? header + csvLines(columns, batch.map(summaryOf))
        : batch.map((row) => `${JSON.stringify(summaryOf(row))}\n`).join('');
      header = '';
    }
    return;
  }

  requireOwnWords(query.player, callerId);
  for await (const batch of batches(database, filters, ['summary', 'facts'], 25)) {
    const rounds = batch.flatMap((row) => roundsOf(row, callerId));
    for (const some of rounds.length > 0 ? chunksOf(rounds, 200) : [[]]) {
      yield csv
        ? header + csvLines(roundColumns, some)
        : some.map((round) => `${JSON.stringify(round)}\n`).join('');
      header = '';
    }
  }
}
