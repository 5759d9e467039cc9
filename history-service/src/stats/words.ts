import { opponentSchema } from '@reverse-hangman/shared/contracts/game';
import type { Page } from '@reverse-hangman/shared/contracts/page';
import type { WordStat, WordStatsQuery } from '@reverse-hangman/shared/contracts/stats';
import { levels } from '@reverse-hangman/shared/games/levels';
import { pageUpTo, positionIn } from '@reverse-hangman/shared/node/paging';
import * as z from 'zod';
import { rankWords, type WordSearch } from '../database/sql';
import type { Archive } from '../games/archive';
import { allTime, requireOwnWords, type Selection } from '../games/selection';
import { rowsDuring, rowsOfPlayer } from './listing';
import { cover, periodOfAllTime, periodsOfWords } from './periods';
import { any, modeName, modeNames } from './totals';
import { fitnessTest } from './fitness';

function wordSources(selection: Selection): Pick<WordSearch, 'totals' | 'rounds' | 'isAddedUp'> {
  const { columns, span, player } = selection;
  if (player !== undefined) {
    // A player is shown also those of their words that stay out of the public lists.
    const rounds = rowsOfPlayer(selection).map((rows) => ({ ...rows, wordmasterId: player }));
    return { totals: [], rounds, isAddedUp: false };
  }
  const { kind, dictionary = any, opponent, level, ranked } = columns;
  const mode = modeName(columns);
  if (span.start === allTime.start && span.end === allTime.end)
    return {
      totals: [{ kind, dictionary, mode, ...periodOfAllTime }],
      rounds: [],
      isAddedUp: true,
    };

  const exactModes = modeNames({
    opponent: opponent ? [opponent] : opponentSchema.options,
    level: level ? [level] : [null, ...levels],
    ranked: ranked === undefined ? [false, true] : [ranked],
  });
  const scope = { kind, dictionary, mode: mode === modeName({}) ? mode : { in: exactModes } };
  const { periods, ends } = cover(span, periodsOfWords);
  const chosen = { listable: true, wordmasterId: { not: null }, word: { not: null } };
  return {
    totals: periods.map((period) => ({ ...scope, ...period })),
    rounds: ends.map((end) => ({ ...rowsDuring(selection, end), ...chosen })),
    isAddedUp: false,
  };
}

export async function wordStats(
  { reader, database }: Archive,
  selection: Selection,
  { sort, minCount, cursor, limit }: WordStatsQuery,
): Promise<Page<WordStat>> {
  requireOwnWords(selection);
  const after = positionIn(
    z.object({ sort: z.literal(sort), word: z.string(), count: z.int().min(1), points: z.int() }),
    cursor,
  );
  const search = { ...wordSources(selection), sort, minCount, after, take: limit + 1 };
  const { items, next } = pageUpTo(limit, await rankWords(reader, search), (last) => ({
    sort,
    ...last,
  }));
  const isFit = await fitnessTest(database, selection.columns.dictionary);
  return {
    items: items
      .filter(({ word }) => selection.player !== undefined || isFit(word))
      .map(({ word, count, points }) => ({ word, count, averagePoints: points / count })),
    next,
  };
}
