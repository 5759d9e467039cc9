import type { FinishedRoundView } from '@reverse-hangman/shared/games/reverse-hangman/contract';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { RaceView } from '../../hashi/board/race/standing';
import type { Seating } from '../../../play/seats';
import styles from './race.module.css';
import { raceVerdict } from './verdict';

interface RaceEndProps {
  game: Seating;
  round: FinishedRoundView;
  race: RaceView;
}

export default function RaceEnd({ game, round, race }: RaceEndProps): ReactNode {
  const verdict = raceVerdict(useTranslation().t, game, round, race);
  return verdict && <p className={styles.verdict}>{verdict}</p>;
}
