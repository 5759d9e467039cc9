import { startOf } from '@reverse-hangman/shared/games/daily';
import type { TFunction } from 'i18next';

/** A challenge's date reads the same in every time zone. */
export const dailyDate = (t: TFunction, date: string): string =>
  t('daily.date', { date: new Date(startOf(date)) });
