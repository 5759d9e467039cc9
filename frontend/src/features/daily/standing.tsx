import type { DailyChallenge } from '@reverse-hangman/shared/contracts/daily';
import { useQuery, useQueryClient } from '@tanstack/react-query';
import { useEffect, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useTicking } from '../../platform/hooks';
import { secondsLeft } from '../../play/online/time-left';
import { challengeKey, wordingOf } from './challenge';
import styles from './daily.module.css';

/** How far the server's clock is ahead of this device's, by the `Date` header of the site. */
async function measureSkew(): Promise<number> {
  const { headers } = await fetch(document.baseURI, { method: 'HEAD', cache: 'no-store' });
  const skew = Date.parse(headers.get('Date') ?? '') - Date.now();
  return Number.isNaN(skew) ? 0 : skew;
}

/** Counts down by the server's clock, and at the end fetches the next challenge. */
function useSecondsLeft(endsAt: string): number | null {
  const queries = useQueryClient();
  const { data: skew = 0, isPending } = useQuery({ queryKey: ['skew'], queryFn: measureSkew });
  const left = useTicking(() => (isPending ? null : secondsLeft(endsAt, Date.now() + skew)));
  const ended = left === 0;

  useEffect(() => {
    if (ended) void queries.invalidateQueries({ queryKey: challengeKey });
  }, [ended, queries]);
  return left;
}

function Next({ kind, endsAt }: DailyChallenge): ReactNode {
  const { t } = useTranslation();
  const left = useSecondsLeft(endsAt);
  if (left === null) return null;
  const hours = Math.floor(left / 3600);
  const time = { hours, minutes: Math.floor(left / 60) % 60, seconds: left % 60 };
  return (
    <p role="timer">
      {t('daily.next', wordingOf(kind))}{' '}
      <b>{t('daily.timeLeft', { ...time, context: hours === 0 ? 'soon' : undefined })}</b>
    </p>
  );
}

/** The player's streak, and how long today's challenge lasts. */
export function Standing({ challenge }: { challenge: DailyChallenge }): ReactNode {
  const { kind, streak, status } = challenge;
  const { t } = useTranslation();
  return (
    <div className={styles.standing}>
      {streak === null ? (
        <p>{t('daily.noStreak')}</p>
      ) : (
        <p>
          <strong>{t('daily.streak', { count: streak })}</strong>{' '}
          {streak > 0 && <small>{t('daily.streakNote', wordingOf(kind))}</small>}
          {streak === 0 && status !== 'over' && (
            <small>{t('daily.firstDay', wordingOf(kind))}</small>
          )}
        </p>
      )}
      <Next {...challenge} />
    </div>
  );
}
