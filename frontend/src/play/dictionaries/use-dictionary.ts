import type { Dictionary } from '@reverse-hangman/shared/contracts/words';
import { hiddenListId } from '@reverse-hangman/shared/word-lists';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { codeOf } from '../../platform/api/problems';
import { useConnection } from '../../platform/api/use-connection';
import { isBundled } from './bundled';
import { forgetOpened, useChoice } from './choice';
import { dictionaryName } from './names';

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
