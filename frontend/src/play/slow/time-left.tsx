import { daysLeftText } from '@reverse-hangman/shared/days-left';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useTicking } from '../../platform/hooks';
import { useLive } from '../../platform/live/use-live';

/** In days and hours, by the server's clock once that is known. */
export function useTimeLeft(until: string): string {
  const { t } = useTranslation();
  const { serverTime } = useLive();
  return useTicking(() => daysLeftText(t, Date.parse(until) - (serverTime() ?? Date.now())));
}

export function TimeLeft({ until }: { until: string }): ReactNode {
  const { t } = useTranslation();
  return t('slow.left', { time: useTimeLeft(until) });
}
