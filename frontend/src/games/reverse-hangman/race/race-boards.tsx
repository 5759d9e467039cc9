import { layoutOf } from '@reverse-hangman/shared/games/hashi/layout';
import { countsOf } from '@reverse-hangman/shared/games/hashi/position';
import type { ReactNode } from 'react';
import { Board } from '../../hashi/board/board';
import type { RaceView } from '../../hashi/board/race/standing';
import { seatName, type Seating } from '../../../play/seats';
import type { Turn } from '../../../play/replay/frames';
import { useTranslation } from 'react-i18next';
import { bridgesSetBy } from './moves';
import styles from './race.module.css';

interface RaceBoardsProps {
  game: Seating;
  race: RaceView;
  turns: Turn<'reverse-hangman'>[];
}

/** For a replay: the boards of both sides, as these moves left them. */
export function RaceBoards({ game, race, turns }: RaceBoardsProps): ReactNode {
  const { t } = useTranslation();
  const layout = layoutOf(race);
  return (
    <div className={styles.boards}>
      {race.racers.map((_racer, seat) => (
        <figure key={seat} data-seat={seat}>
          <Board layout={layout} counts={countsOf(layout, bridgesSetBy(turns, seat))} />
          <figcaption>{seatName(t, game, seat)}</figcaption>
        </figure>
      ))}
    </div>
  );
}
