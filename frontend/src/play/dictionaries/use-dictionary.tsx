import { codeOf } from '@reverse-hangman/shared/client/retry';
import type { Dictionary } from '@reverse-hangman/shared/contracts/words';
import { limits } from '@reverse-hangman/shared/limits';
import { hiddenListId } from '@reverse-hangman/shared/word-lists';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { usePages, type Pages } from '../../platform/api/queries';
import { useConnection, usePlayer } from '../../platform/api/use-connection';
import { forgetOpened, useChoice } from './choice';
import { dictionaryName, isBundled } from './names';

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

/** All the words of an own list. They may be megabytes, and are fetched once. */
export function useWords(id: string): UseQueryResult<string[]> {
  const { call } = useConnection();
  return useQuery({
    queryKey: ['words', id],
    async queryFn() {
      const file = await call((api) => api.bytes('GET /dictionaries/:id/words', { id }));
      return new TextDecoder().decode(file).split('\n').filter(Boolean);
    },
    staleTime: Infinity,
  });
}

/** The data is null if there is no such dictionary, or none any more. */
export function useDictionary(id: string, enabled = true): UseQueryResult<Dictionary | null> {
  const { anonymous } = useConnection();
  return useQuery({
    queryKey: ['dictionary', id],
    async queryFn() {
      try {
        return await anonymous('GET /dictionaries/:id', { id });
      } catch (error) {
        if (isBundled(id) || !['not-found', 'invalid-request'].includes(codeOf(error))) throw error;
        forgetOpened(id);
        return null;
      }
    },
    enabled: enabled && id !== hiddenListId,
  });
}

export function useDictionaryName(id: string): string {
  const { t, i18n } = useTranslation();
  const choice = useChoice();
  const { data } = useDictionary(id, !isBundled(id));
  const known = data ?? (choice.id === id ? choice : undefined);
  return dictionaryName(t, i18n.language, id, known?.name);
}

export const DictionaryName = ({ id }: { id: string }): ReactNode => useDictionaryName(id);
