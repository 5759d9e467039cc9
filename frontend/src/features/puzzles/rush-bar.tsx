import { rushSeconds, rushStrikes } from '@reverse-hangman/shared/games/puzzle-rush';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useTicking } from '../../platform/hooks';
import { formatTime } from '../../platform/i18n/format';
import { useCue } from '../../platform/sound';
import countdown from '../../play/online/countdown.module.css';
import { isLow } from '../../play/online/time-left';
import { Button } from '../../ui/button';
import { Icon } from '../../ui/icon';
import { Spoken } from '../../ui/notices';
import styles from './rush.module.css';
import type { TimedRush } from './use-rush';

function Clock({ endsAt }: { endsAt: number }): ReactNode {
  const { t } = useTranslation();
  const seconds = useTicking(() => Math.max(0, Math.ceil((endsAt - Date.now()) / 1000)));
  const low = isLow(seconds, rushSeconds);
  useCue(seconds, low ? 'hurry' : undefined);
  return (
    <div className={countdown.clock} data-low={low}>
      <p role="timer" aria-label={t('live.clock')}>
        <Icon name={low ? 'alarm' : 'clock'} />
        {formatTime(seconds * 1000)}
      </p>
      <Spoken role="status">{low && t('party.hurry')}</Spoken>
    </div>
  );
}

/** The clock, the score and the strikes. */
export function RushBar({ rush, onEnd }: { rush: TimedRush; onEnd: () => void }): ReactNode {
  const { t } = useTranslation();
  const { score, strikes } = rush;
  return (
    <div className={styles.bar}>
      <Clock endsAt={rush.endsAt} />
      <p className={styles.score}>
        <b key={score}>{score}</b> <small>{t('puzzles.rush.solved')}</small>
      </p>
      <p
        role="img"
        aria-label={t('puzzles.rush.strikes', { strikes, most: rushStrikes })}
        className={styles.strikes}
      >
        {Array.from({ length: rushStrikes }, (_, index) => (
          <span key={index}>{index < strikes && <Icon name="cross" />}</span>
        ))}
      </p>
      <Button look="quiet" onClick={onEnd}>
        {t('puzzles.rush.end')}
      </Button>
    </div>
  );
}
