import type { Seat } from '@reverse-hangman/shared/contracts/basics';
import type { GameOf } from '@reverse-hangman/shared/contracts/game';
import type { Racer } from '@reverse-hangman/shared/games/hashi/contract';
import { layoutOf } from '@reverse-hangman/shared/games/hashi/layout';
import { countsOf } from '@reverse-hangman/shared/games/hashi/position';
import { use, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { formatTime } from '../../../platform/i18n/format';
import { PresenceDot } from '../../../play/players/face';
import { markerOf, seatName, type Seating } from '../../../play/seats';
import { OnlineContext } from '../../../play/stage';
import type { PictureProps, SummaryProps } from '../../../play/tiebreak';
import { Spoken } from '../../../ui/notices';
import { Board } from '../board/drawing';
import { bridgesSetBy, byPlace, markText, raceVerdict } from './narration';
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

const columns = ['place', 'racer', 'result'] as const;

export function Results({ game }: { game: GameOf<'hashi'> }): ReactNode {
  const { t } = useTranslation();
  return (
    <table aria-label={t('hashi.race.results')} className={styles.results}>
      <thead>
        <tr>
          {columns.map((column) => (
            <th key={column} scope="col">
              <Spoken>{t(`hashi.race.columns.${column}`)}</Spoken>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {byPlace(game.view.racers).map(([seat, racer]) => (
          <tr key={seat} data-seat={markerOf(seat)} aria-current={game.yourSeats.includes(seat)}>
            <td>{game.result?.reason === 'called-off' ? '–' : (racer.place ?? '–')}</td>
            <th scope="row">
              <bdi>{seatName(t, game, seat)}</bdi>
            </th>
            <td>{markText(t, game.view, racer)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function TiebreakSummary({ game, view, winner }: SummaryProps<'hashi'>): ReactNode {
  const { t } = useTranslation();
  if (winner === undefined) return <Racers game={game} racers={view.racers} />;
  const verdict = raceVerdict(t, game, winner, view);
  return verdict && <p className={styles.verdict}>{verdict}</p>;
}

/** For a replay: the boards of both sides, as these moves left them. */
export function RaceBoards({ game, view, moves }: PictureProps<'hashi'>): ReactNode {
  const { t } = useTranslation();
  const layout = layoutOf(view);
  return (
    <div className={styles.boards}>
      {view.racers.map((_racer, seat) => (
        <figure key={seat} data-seat={seat}>
          <Board layout={layout} counts={countsOf(layout, bridgesSetBy(moves, seat))} />
          <figcaption>{seatName(t, game, seat)}</figcaption>
        </figure>
      ))}
    </div>
  );
}
