import { countdownSeconds } from '@reverse-hangman/shared/games/hashi/terms';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLive } from '../../../../platform/live/use-live';
import { secondsLeft } from '../../../../play/online/time-left';
import { useCue } from '../../../../platform/sound/use-cue';
import { useTicking } from '../../../../ui/use-ticking';
import styles from './track.module.css';

/** Three, two, one. It stays at one until the board has come. */
export function Countdown({ deadline }: { deadline: string | null }): ReactNode {
  const { t } = useTranslation();
  const { serverTime } = useLive();
  const seconds = useTicking(() => {
    const now = serverTime();
    if (deadline === null || now === undefined) return countdownSeconds;
    return Math.min(countdownSeconds, Math.max(1, secondsLeft(deadline, now)));
  });
  useCue(seconds, 'hurry');
  return (
    <div className={styles.countdown}>
      <p role="timer" aria-label={t('hashi.race.countdown')}>
        <b key={seconds}>{seconds}</b>
      </p>
      <p>{t('hashi.start.pitch')}</p>
    </div>
  );
}
