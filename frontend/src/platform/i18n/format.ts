import { startOf } from '@reverse-hangman/shared/games/daily';
import { distinctLetterRange } from '@reverse-hangman/shared/games/reverse-hangman/terms';
import type { ProblemCode } from '@reverse-hangman/shared/problems';
import type { TFunction } from 'i18next';
import { useTranslation } from 'react-i18next';

/** The server's `detail` is always English, so a problem is put into words by its code. */
export function useProblemText(): (code: ProblemCode) => string {
  const { t } = useTranslation();
  return (code) =>
    code === 'service-unavailable' && !navigator.onLine
      ? t('site.offline')
      : t(`problems.${code}`, { ...distinctLetterRange });
}

/** Keeps a name that is written right to left from turning the sentence around it. */
export const isolate = (name: string): string => `\u2068${name}\u2069`;

/** A challenge's date reads the same in every time zone. */
export const dailyDate = (t: TFunction, date: string): string =>
  t('daily.date', { date: new Date(startOf(date)) });

const twoDigits = (value: number): string => String(value).padStart(2, '0');

/** As a stopwatch shows it: `0:07`, `12:34`, `1:02:03`. */
export function formatTime(ms: number): string {
  const seconds = Math.max(0, Math.floor(ms / 1000));
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  return `${hours > 0 ? `${hours}:${twoDigits(minutes)}` : minutes}:${twoDigits(seconds % 60)}`;
}
