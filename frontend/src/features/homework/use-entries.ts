import type { ListEntry } from '@reverse-hangman/shared/contracts/list-entries';
import type { Dictionary } from '@reverse-hangman/shared/contracts/words';
import { limits } from '@reverse-hangman/shared/limits';
import { usePages, type Pages } from '../../platform/api/queries';

export const useEntries = ({ id, revision }: Dictionary, search = ''): Pages<ListEntry> =>
  usePages(
    ['homework-entries', id, revision, search],
    (api, query) =>
      api('GET /dictionaries/:id/entries', {
        id,
        query: { ...query, search: search || undefined },
      }),
    { limit: limits.pageSize },
  );
