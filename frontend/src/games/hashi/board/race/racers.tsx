import type { Seat } from '@reverse-hangman/shared/contracts/basics';
import type { Racer } from '@reverse-hangman/shared/games/hashi/contract';
import { use, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { OnlineContext } from '../../../../play/online';
import { seatName, type Seating } from '../../../../play/seats';
import { markerOf } from '../../../../play/players/marker';
import { PresenceDot } from '../../../../play/players/presence-dot';
import { Spoken } from '../../../../ui/spoken';
import { formatTime } from '../time';
import styles from './racers.module.css';

interface LaneProps {
  game: Seating;
  seat: Seat;
  racer: Racer;
}

function Lane({ game, seat, racer }: LaneProps): ReactNode {
  const { t } = useTranslation();
  const connected = use(OnlineContext)?.connected;
  const players = game.seats[seat]?.players ?? [];
  const { status, progress, place, timeMs } = racer;
  const isAway =
    connected && players.length > 0 && !players.some(({ id }) => connected.includes(id));

  function figure(): string {
    if (timeMs !== null) return formatTime(timeMs);
    return status === 'resigned' ? t('hashi.race.out') : t('hashi.race.progress', { progress });
  }

  return (
    <li data-seat={markerOf(seat)} data-status={status} data-yours={game.yourSeats.includes(seat)}>
      {status === 'solved' && (
        <>
          <b aria-hidden>{place}</b>
          <Spoken>{t('hashi.race.place', { place })}</Spoken>
        </>
      )}
      {isAway && status === 'playing' && <PresenceDot connected={false} />}
      <bdi>{seatName(t, game, seat)}</bdi> <small>{figure()}</small>
      <span aria-hidden className={styles.lane}>
        <span style={{ width: `${progress}%` }} />
      </span>
    </li>
  );
}

interface RacersProps {
  game: Seating;
  racers: Racer[];
}

/** Everybody's progress. It stays in the order of the seats, so that nothing jumps about. */
export function Racers({ game, racers }: RacersProps): ReactNode {
  const { t } = useTranslation();
  return (
    <ul aria-label={t('hashi.race.racers')} className={styles.racers}>
      {racers.map((racer, seat) => (
        <Lane key={seat} game={game} seat={seat} racer={racer} />
      ))}
    </ul>
  );
}
