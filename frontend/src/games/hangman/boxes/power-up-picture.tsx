import type { PowerUp } from '@reverse-hangman/shared/games/hangman/terms';
import type { ReactNode } from 'react';
import { Doodle } from '../../../ui/doodle';
import styles from './boxes.module.css';

/** A shape that is coloured in, and the strokes on top of it. */
const pictures: Record<PowerUp, [shape: string, strokes: string]> = {
  'fill-blank': ['M11 30l3-10L30 3l8 7-17 17Z', 'M14 20l7 7M27 6l7 8M3 36q11-2 23 0'],
  'extra-life': [
    'M20 36C9 28 2 21 3 13 5 4 17 3 20 13c4-11 17-9 17 0 0 9-8 16-17 23Z',
    'M20 18v10m-5-5h10',
  ],
  vowels: [
    'M12 31C-3 26-1 4 20 4s23 26 0 28l-11 6Z',
    'M9 24l5-13 5 13m-8-4h6M31 11h-8v13h8m-8-7h6',
  ],
  shield: ['M20 3q7 5 15 5c1 15-4 24-15 30C9 32 4 23 5 8q8 0 15-5Z', 'M13 20l5 6 9-12'],
  chance: [
    'M9 5l24 2q3 0 3 4l-2 22q0 3-4 3L7 34q-3 0-3-4L5 9q0-4 4-4Z',
    'M14 16c1-8 14-6 12 1-1 4-6 3-6 8m0 5h.1',
  ],
};

export function PowerUpPicture({ powerUp }: { powerUp: PowerUp }): ReactNode {
  const [shape, strokes] = pictures[powerUp];
  return (
    <Doodle viewBox="0 0 40 40" className={styles.powerUp} data-power-up={powerUp}>
      <path d={shape} />
      <path d={strokes} />
    </Doodle>
  );
}
