import { at, type Island } from '@reverse-hangman/shared/games/hashi/board';
import { memo, type ReactNode } from 'react';
import type { Standing } from '../standing';
import styles from './drawing.module.css';
import type { Spot } from './geometry';
import {
  bridgeStroke,
  burst,
  crossStroke,
  digits,
  laneStroke,
  placed,
  ring,
  tick,
  waver,
} from './strokes';

interface IslandProps {
  island: Island;
  radius: number;
  standing: Standing;
}

export const IslandPiece = memo(function IslandPiece(props: IslandProps): ReactNode {
  const { island, radius, standing } = props;
  return (
    <g className={styles.island} data-standing={standing}>
      <path
        className={styles.shore}
        d={placed(standing === 'overfull' ? burst : ring, island, radius, waver(island) * Math.PI)}
      />
      <path className={styles.number} d={placed(at(digits, island.n - 1), island, radius)} />
      {standing === 'finished' && (
        <path className={styles.tick} d={placed(tick, island, radius)} pathLength={1} />
      )}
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
