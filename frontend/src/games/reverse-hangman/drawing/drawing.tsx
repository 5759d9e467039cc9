import type { Seat } from '@reverse-hangman/shared/contracts/basics';
import type { ReactNode } from 'react';
import styles from '../../../play/drawing/drawing.module.css';
import { Aside, Figure } from '../../../play/drawing/figure';
import { poses, type Mood } from '../../../play/drawing/poses';
import { Ground, Rain, Sunshine } from '../../../play/drawing/scenery';
import { Doodle } from '../../../ui/doodle';
import { Eraser, Gallows } from './gallows';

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
  const { free = false } = poses[mood];

  return (
    <Doodle viewBox="0 0 320 230" className={styles.drawing} data-seat={seat} data-free={free}>
      <Ground />
      <Gallows erased={erased} />
      {free && (mood === 'soaked' ? <Rain /> : <Sunshine />)}
      <g className={styles.walker}>
        <Figure mood={mood} />
        <Aside mood={mood} />
      </g>
      <Eraser erased={erased} />
    </Doodle>
  );
}
