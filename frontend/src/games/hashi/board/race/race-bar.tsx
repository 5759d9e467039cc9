import type { Seat } from '@reverse-hangman/shared/contracts/basics';
import type { Game } from '@reverse-hangman/shared/contracts/game';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Clock } from '../../../../play/online/clock';
import { Resign } from '../../../../play/resign';
import { needsYou } from '../../../../play/seats';
import { shapeName } from '../shape-name';
import type { RaceView } from './standing';
import styles from './track.module.css';

interface RaceBarProps {
  game: Game;
  race: RaceView;
  onResign: (seat: Seat) => void;
}

/** The time left, or the kind of board while no time runs, and the way to resign. */
export function RaceBar({ game, race, onResign }: RaceBarProps): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      {race.phase === 'playing' ? (
        <Clock game={game} />
      ) : (
        <p className={styles.shape}>{shapeName(t, race)}</p>
      )}
      {needsYou(game) && <Resign game={game} onResign={onResign} />}
    </>
  );
}
