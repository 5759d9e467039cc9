import type { GameOf } from '@reverse-hangman/shared/contracts/game';
import { useSyncExternalStore, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { formatTime } from '../board/time';
import { useLive } from '../../../platform/live/use-live';
import { Icon } from '../../../ui/icon';
import { useTicking } from '../../../ui/use-ticking';
import { elapsedSince } from './elapsed';
import styles from './game.module.css';
import type { Best } from './use-best';

export function Timer({ game, best }: { game: GameOf<'hashi'>; best: Best }): ReactNode {
  const { t } = useTranslation();
  const live = useLive();
  const isLost = useSyncExternalStore(live.subscribe, live.isLost);
  const time = useTicking(() => {
    const clocks = { server: live.serverTime(), device: isLost ? Date.now() : undefined };
    const elapsed = elapsedSince(game.view.beganAt ?? game.startedAt, clocks);
    return elapsed === null ? '–:––' : formatTime(elapsed);
  });

  return (
    <div className={styles.timer}>
      <p role="timer" aria-label={t('hashi.game.time')}>
        <Icon name="clock" />
        {time}
      </p>
      {typeof best === 'number' && (
        <small>{t('hashi.game.best', { time: formatTime(best) })}</small>
      )}
    </div>
  );
}
