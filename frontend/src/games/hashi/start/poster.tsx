import type { ReactNode } from 'react';
import { Board } from '../board/board';
import { sketchOf } from '../sketch';
import styles from './start.module.css';

// prettier-ignore
const halfSolved = sketchOf(
  '2-3===4 1',
  '|     H |',
  '| 2===6 3',
  '|     |  ',
  '4===4-3  ',
  '|        ',
  '1   2 3 2',
);

export function Poster(): ReactNode {
  return (
    <div aria-hidden className={styles.poster}>
      <Board {...halfSolved} />
    </div>
  );
}
