import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useTicking } from '../../../platform/hooks';
import { asMinutes } from '../../../platform/i18n/format';
import { useLive } from '../../../platform/live/use-live';
import { useCue } from '../../../platform/sound';
import { isLow, secondsLeft } from '../../../play/online/time-left';
import { Icon } from '../../../ui/icon';
import { Spoken } from '../../../ui/notices';
import styles from './parts.module.css';

interface ClockProps {
  deadline: string | null;
  /** The whole time, for a clock that warns when it is nearly up. */
  warnsOf?: number;
}

export function Clock({ deadline, warnsOf }: ClockProps): ReactNode {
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
        <p role="timer" aria-label={t('live.clock')}>
          <Icon name={low ? 'alarm' : 'clock'} />
          {asMinutes(seconds)}
        </p>
      )}
      <Spoken role="status">{low && t('party.hurry')}</Spoken>
    </div>
  );
}
