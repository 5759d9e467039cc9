import type { Challenge } from '@reverse-hangman/shared/contracts/daily';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { wordingOf } from './kinds';
import styles from './daily.module.css';
import { useSecondsLeft } from './use-seconds-left';

function Next({ kind, endsAt }: Challenge): ReactNode {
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
export function Standing({ challenge }: { challenge: Challenge }): ReactNode {
  const { kind, streak } = challenge;
  const { t } = useTranslation();
  return (
    <div className={styles.standing}>
      {streak === null ? (
        <p>{t('daily.noStreak')}</p>
      ) : (
        <p>
          <strong>{t('daily.streak', { count: streak })}</strong>{' '}
          <small>{t(streak > 0 ? 'daily.streakNote' : 'daily.firstDay', wordingOf(kind))}</small>
        </p>
      )}
      <Next {...challenge} />
    </div>
  );
}
