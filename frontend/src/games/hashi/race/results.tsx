import type { GameOf } from '@reverse-hangman/shared/contracts/game';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { byPlace, markText } from '../board/race/standing';
import { seatName } from '../../../play/seats';
import { markerOf } from '../../../play/players/marker';
import { Spoken } from '../../../ui/spoken';
import styles from './race.module.css';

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
