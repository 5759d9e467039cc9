import type { Island } from '@reverse-hangman/shared/hashi/board';
import { memo, type ReactNode } from 'react';
import type { Standing } from '../standing';
import styles from './drawing.module.css';
import type { Spot } from './geometry';
import { bridgeStroke, burst, crossStroke, digits, laneStroke, ring, tick, waver } from './strokes';

interface IslandProps {
  island: Island;
  radius: number;
  standing: Standing;
}

export const IslandPiece = memo(function IslandPiece(props: IslandProps): ReactNode {
  const { island, radius, standing } = props;
  return (
    <g
      className={styles.island}
      data-standing={standing}
      transform={`translate(${island.x} ${island.y}) scale(${radius / 10})`}
    >
      <path
        className={styles.shore}
        d={standing === 'overfull' ? burst : ring}
        transform={`rotate(${Math.round(waver(island) * 170)})`}
      />
      <path className={styles.number} d={digits[island.n]} />
      {standing === 'finished' && <path className={styles.tick} d={tick} pathLength={1} />}
    </g>
  );
});

interface LaneProps {
  from: Spot;
  to: Spot;
  radius: number;
}

export const BridgePiece = memo(function BridgePiece(
  props: LaneProps & { count: number },
): ReactNode {
  const { from, to, count, radius } = props;
  return (
    <path
      key={count}
      className={styles.bridge}
      data-bridge={count}
      d={bridgeStroke(from, to, count, radius)}
    />
  );
});

/** The dots tell which of two crossing lanes is meant. */
export const MarkPiece = memo(function MarkPiece({ from, to, radius }: LaneProps): ReactNode {
  return (
    <g className={styles.mark} data-mark>
      <path d={laneStroke(from, to)} />
      <path d={crossStroke(from, to, radius * 0.3)} />
    </g>
  );
});
