import { useQuery } from '@tanstack/react-query';
import { useConnection } from '../../../platform/api/use-connection';
import { useDebounced } from '../../../ui/use-debounced';

/** Whether the bundled list has the word. Undefined while that is not known, or for no word. */
export function useListed(word: string | null, dictionary: string): boolean | undefined {
  const { call } = useConnection();
  const settled = useDebounced(word, 250);
  const { data } = useQuery({
    queryKey: ['listed', dictionary, settled],
    queryFn: () =>
      call((api) =>
        api('POST /words/check', { body: { word: settled ?? '', dictionary, listOnly: true } }),
      ),
    enabled: settled !== null,
    retry: false,
    staleTime: Infinity,
    gcTime: 0,
  });
  return word === settled ? data?.exists : undefined;
}
