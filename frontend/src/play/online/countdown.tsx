import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useTicking } from '../../platform/hooks';
import { formatTime } from '../../platform/i18n/format';
import { useLive } from '../../platform/live/use-live';
import { useCue } from '../../platform/sound';
import { Icon } from '../../ui/icon';
import { Spoken } from '../../ui/notices';
import styles from './countdown.module.css';
import { isLow, secondsLeft } from './time-left';

interface CountdownProps {
  deadline: string | null;
  /** The whole time, for a clock that warns when it is nearly up. */
  warnsOf?: number;
  /** What it counts down to, if that is not the end of the time to play. */
  label?: string;
}

/** By the server's clock, and as large as the font around it. */
export function Countdown({ deadline, warnsOf, label }: CountdownProps): ReactNode {
  const { t } = useTranslation();
  const { serverTime } = useLive();
  const seconds = useTicking(() => {
    const now = serverTime();
    return deadline && now !== undefined ? secondsLeft(deadline, now) : null;
  });
  const low = seconds !== null && warnsOf !== undefined && isLow(seconds, warnsOf);
  useCue(seconds ?? 0, low ? 'hurry' : undefined);

  return (
    <div className={styles.clock} data-low={low}>
      {seconds !== null && (
        <p role="timer" aria-label={label ?? t('live.clock')}>
          <Icon name={low ? 'alarm' : 'clock'} />
          {formatTime(seconds * 1000)}
        </p>
      )}
      <Spoken role="status">{low && t('party.hurry')}</Spoken>
    </div>
  );
}
