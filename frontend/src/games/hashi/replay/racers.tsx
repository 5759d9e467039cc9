import type { Seat } from '@reverse-hangman/shared/contracts/basics';
import type { GameOf } from '@reverse-hangman/shared/contracts/game';
import { useId, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { formatTime } from '../board/time';
import { seatName } from '../../../play/seats';
import { markerOf } from '../../../play/players/marker';
import ring from '../../../ui/ring.module.css';
import styles from './replay.module.css';

interface RacersProps {
  game: GameOf<'hashi'>;
  followed: Seat;
  onFollow: (seat: Seat) => void;
}

/** How far everybody is, and the choice of whose board is shown. */
export function Racers({ game, followed, onFollow }: RacersProps): ReactNode {
  const { t } = useTranslation();
  const name = useId();
  return (
    <fieldset className={styles.racers}>
      <legend>{t('hashi.replay.follow')}</legend>
      {game.view.racers.map(({ status, progress, timeMs, place }, seat) => (
        <label key={seat} data-seat={markerOf(seat)}>
          <input
            type="radio"
            className={ring.ring}
            name={name}
            checked={seat === followed}
            onChange={() => onFollow(seat)}
          />
          <span>
            {place !== null && game.result?.reason !== 'called-off' && `${place}. `}
            {seatName(t, game, seat)}
          </span>{' '}
          <small>
            {timeMs === null
              ? t(status === 'resigned' ? 'hashi.replay.gaveUp' : 'hashi.replay.progress', {
                  progress,
                })
              : formatTime(timeMs)}
          </small>
          <i style={{ width: `${progress}%` }} />
        </label>
      ))}
    </fieldset>
  );
}
