import type { Seat } from '@reverse-hangman/shared/contracts/basics';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Doodle } from '../../../ui/doodle';
import styles from './drawing.module.css';
import { Figure } from './figure';
import { Eraser, Gallows } from './gallows';
import { poses, type Mood } from './poses';
import { Ground, Rain, Sunshine } from './scenery';

export interface Picture {
  /** How many pieces of the gallows are gone. Half a piece is a faded one. */
  erased: number;
  mood: Mood;
}

interface DrawingProps extends Picture {
  /** The guesser, whose marker draws the figure. */
  seat: Seat;
}

export function Drawing({ erased, mood, seat }: DrawingProps): ReactNode {
  const { t } = useTranslation();
  const { free = false } = poses[mood];

  return (
    <Doodle viewBox="0 0 320 230" className={styles.drawing} data-seat={seat} data-free={free}>
      <Ground />
      <Gallows erased={erased} />
      {free && (mood === 'soaked' ? <Rain /> : <Sunshine />)}
      <g className={styles.walker}>
        <Figure mood={mood} />
        <g key={mood} className={styles.remark}>
          <text x={76} y={-114} textAnchor="middle">
            {t(`figure.${mood}`)}
          </text>
          <path d="M58-106q-6 9-20 12" />
        </g>
      </g>
      <Eraser erased={erased} />
    </Doodle>
  );
}
