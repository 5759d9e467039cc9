import type { Tournament } from '@reverse-hangman/shared/contracts/tournament';
import { dayMs } from '@reverse-hangman/shared/games/daily';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useTicking } from '../../platform/hooks';
import { useLive } from '../../platform/live/use-live';
import { Countdown } from '../../play/online/countdown';
import styles from './parts.module.css';

/** Counts down to the start, and then to the end. A start on a later day is given by its date. */
export function Clock({ tournament }: { tournament: Tournament }): ReactNode {
  const { t } = useTranslation();
  const { serverTime } = useLive();
  const { status, startsAt, endsAt, minutes } = tournament;
  const isFar = useTicking(() => Date.parse(startsAt) - (serverTime() ?? Date.now()) > dayMs);
  const label = t(status === 'waiting' ? 'tournament.beginsIn' : 'live.clock');

  if (isFar)
    return <p className={styles.date}>{t('tournament.begins', { when: new Date(startsAt) })}</p>;
  return (
    <div className={styles.clock}>
      <span aria-hidden>{label}</span>
      {status === 'waiting' ? (
        <Countdown deadline={startsAt} label={label} />
      ) : (
        <Countdown deadline={endsAt} warnsOf={minutes * 60} />
      )}
    </div>
  );
}
