import { useQuery, useQueryClient } from '@tanstack/react-query';
import { useEffect } from 'react';
import { secondsLeft } from '../../play/online/time-left';
import { useTicking } from '../../ui/use-ticking';
import { challengeKey } from './use-challenge';

/** How far the server's clock is ahead of this device's, by the `Date` header of the site. */
async function measureSkew(): Promise<number> {
  const { headers } = await fetch(document.baseURI, { method: 'HEAD', cache: 'no-store' });
  const skew = Date.parse(headers.get('Date') ?? '') - Date.now();
  return Number.isNaN(skew) ? 0 : skew;
}

/** Counts down by the server's clock, and at the end fetches the next challenge. */
export function useSecondsLeft(endsAt: string): number | null {
  const queries = useQueryClient();
  const { data: skew = 0, isPending } = useQuery({ queryKey: ['skew'], queryFn: measureSkew });
  const left = useTicking(() => (isPending ? null : secondsLeft(endsAt, Date.now() + skew)));
  const ended = left === 0;

  useEffect(() => {
    if (ended) void queries.invalidateQueries({ queryKey: challengeKey });
  }, [ended, queries]);
  return left;
}
