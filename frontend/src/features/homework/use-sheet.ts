import type {
  Challenge,
  ResultRow,
  WordFigures,
} from '@reverse-hangman/shared/contracts/challenge';
import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useSearchParams } from 'react-router';
import { useConnection } from '../../platform/api/use-connection';
import { useTimeout } from '../../platform/hooks';

/** A class fits on one page, and 100 words for each of them still come and are drawn quickly. */
export const pupilsPerPage = 40;
const restMs = 700;

export const orders = ['name', 'place'] as const;

interface View {
  order: (typeof orders)[number];
  search: string;
  /** Of each page after the first, up to the one that is shown. */
  cursors: string[];
}

/** It is kept in the address, so that the way back from a replay leads to the same pupils. */
export function useView(): [View, (change: Partial<View>) => void] {
  const [query, setQuery] = useSearchParams();
  const view: View = {
    order: query.get('order') === 'place' ? 'place' : 'name',
    search: query.get('search') ?? '',
    cursors: query.getAll('after'),
  };
  function change(changes: Partial<View>): void {
    const { order, search, cursors } = { ...view, cursors: [], ...changes };
    setQuery({ order, search: search || [], after: cursors }, { replace: true });
  }
  return [view, change];
}

export interface Sheet {
  /** The hardest first. */
  words: WordFigures[];
  /** Of `words`. It stays the same array for as long as their order does. */
  numbers: number[];
  rows: ResultRow[];
  cursor: string | undefined;
  next: string | null;
  /** The `tableVersion` that it is at least as new as. */
  version: string;
}

/** One page of the results. However fast they come in, only one reading is on its way. */
export function useSheet({ code, tableVersion }: Challenge, view: View): UseQueryResult<Sheet> {
  const { call } = useConnection();
  const { order, search, cursors } = view;
  const query = {
    sort: order,
    search: search || undefined,
    cursor: cursors.at(-1),
    limit: pupilsPerPage,
  };
  const sheet = useQuery({
    queryKey: ['homework-sheet', code, query],
    async queryFn() {
      const [words, { items: rows, next }] = await Promise.all([
        call((api) => api('GET /challenges/:code/hardest', { code })),
        call((api) => api('GET /challenges/:code/results', { code, query })),
      ]);
      const numbers = words.items.map(({ number }) => number);
      return {
        words: words.items,
        numbers,
        rows,
        cursor: query.cursor,
        next,
        version: tableVersion,
      };
    },
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  const isBehind = sheet.isSuccess && !sheet.isFetching && sheet.data.version !== tableVersion;
  useTimeout(() => void sheet.refetch(), isBehind ? restMs : null);
  return sheet;
}
