import type { Dictionary } from '@reverse-hangman/shared/contracts/words';
import { limits } from '@reverse-hangman/shared/limits';
import { usePlayer } from '../../platform/api/use-connection';
import { usePages, type Pages } from '../../platform/api/use-pages';

const limit = limits.pageSize;

/** The bundled ones and the host's. */
export const useOpenDictionaries = (): Pages<Dictionary> =>
  usePages(['dictionaries'], (api, query) => api('GET /dictionaries', { query }), { limit });

/** Asks nothing for a visitor without a token, who has none. */
export function useUploads(): Pages<Dictionary> {
  const playerId = usePlayer()?.id;
  return usePages(
    ['dictionaries', 'uploads', playerId],
    (api, query) =>
      playerId
        ? api('GET /dictionaries', { query: { ...query, mine: true } })
        : Promise.resolve({ items: [], next: null }),
    { limit },
  );
}
