// Every round that the statistics count, listed or not, with nothing that leads to a game or a player.
import type { CountedRound, CountedRoundsQuery } from '@reverse-hangman/shared/contracts/export';
import { dateOf } from '@reverse-hangman/shared/games/daily';
import type { Connection, Round } from '../database/database';
import { during, type Selection } from '../games/selection';
import { fitnessTest } from '../stats/fitness';
import { countedRoundColumns, csvHeader, csvLines } from './csv';
import { exported, jsonLines } from './export';

const roundsAtOnce = 200;

function anonymous(round: Round, isFit: (word: string) => boolean): CountedRound {
  const { gameId, finishedAt, word, guesses, hits, ...rest } = exported(round, false, new Set());
  // The letters of a private word would spell it.
  const isOpen = word !== null && isFit(word);
  return {
    date: dateOf(round.finishedAt.getTime()),
    ...rest,
    opponent: round.opponent as CountedRound['opponent'],
    ranked: round.ranked,
    word: isOpen ? word : null,
    guesses: isOpen ? guesses : null,
    hits: isOpen ? hits : null,
  };
}

/** The oldest first, as the pieces of a file. Each takes one query, so a slow reader holds nothing. */
export async function* countedRoundsText(
  connection: Connection,
  { columns, span }: Selection,
  format: CountedRoundsQuery['format'],
): AsyncGenerator<string> {
  const isFit = await fitnessTest(connection, columns.dictionary);
  let header = csvHeader(countedRoundColumns);
  let last: Round | undefined;
  do {
    const rounds: Round[] = await connection.round.findMany({
      where: {
        ...columns,
        ...during({ ...span, start: last?.finishedAt.getTime() ?? span.start }),
        counted: true,
        withBot: false,
        NOT: last && {
          finishedAt: last.finishedAt,
          OR: [
            { gameId: { lt: last.gameId } },
            { gameId: last.gameId, number: { lte: last.number } },
          ],
        },
      },
      orderBy: [{ finishedAt: 'asc' }, { gameId: 'asc' }, { number: 'asc' }],
      take: roundsAtOnce,
    });
    const lines = rounds.map((round) => anonymous(round, isFit));
    yield format === 'csv' ? header + csvLines(countedRoundColumns, lines) : jsonLines(lines);
    header = '';
    last = rounds[roundsAtOnce - 1];
  } while (last);
}
