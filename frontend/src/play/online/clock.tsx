import type { Game } from '@reverse-hangman/shared/contracts/game';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { asMinutes } from '../../platform/i18n/minutes';
import { useLive } from '../../platform/live/use-live';
import { seatToPlay } from '../seats';
import { markerOf } from '../players/marker';
import { useCue } from '../../platform/sound/use-cue';
import { Icon } from '../../ui/icon';
import { Spoken } from '../../ui/spoken';
import { useTicking } from '../../ui/use-ticking';
import styles from './bar.module.css';
import { isLow, secondsLeft } from './time-left';

/** A timer is not read out as it runs. The player on turn is warned once. */
export function Clock({ game }: { game: Game }): ReactNode {
  const { t } = useTranslation();
  const { serverTime } = useLive();
  const seconds = useTicking(() => {
    const now = serverTime();
    return game.deadline && now !== undefined ? secondsLeft(game.deadline, now) : null;
  });
  const low = seconds !== null && isLow(seconds, Number(game.settings.moveSeconds ?? Infinity));
  const yours = seatToPlay(game);
  useCue(seconds ?? 0, low && yours !== undefined ? 'hurry' : undefined);

  return (
    <div className={styles.clock} data-seat={markerOf(yours ?? game.toMove[0])} data-low={low}>
      {seconds !== null && (
        <p role="timer" aria-label={t('live.clock')}>
          <Icon name={low ? 'alarm' : 'clock'} />
          {asMinutes(seconds)}
        </p>
      )}
      <Spoken role="status">{low && yours !== undefined && t('live.hurry')}</Spoken>
    </div>
  );
}
