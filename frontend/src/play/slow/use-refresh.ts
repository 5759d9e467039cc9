import { useQueryClient, type QueryKey } from '@tanstack/react-query';
import { useEffect, useEffectEvent, useRef } from 'react';
import { useNotices } from '../../platform/live/use-notices';

/** Asks these queries again whenever a notice comes or goes. */
export function useRefreshOnNotice(queryKey: QueryKey): void {
  const queries = useQueryClient();
  const news = useNotices()
    .notices.map(({ id, at }) => id + at)
    .join();
  const known = useRef(news);
  const refresh = useEffectEvent(async () => {
    // A look that is under way may have come too early.
    await queries.cancelQueries({ queryKey });
    await queries.invalidateQueries({ queryKey });
  });

  useEffect(() => {
    if (known.current !== news) void refresh();
    known.current = news;
  }, [news]);
}
