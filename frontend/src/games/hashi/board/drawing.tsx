import { at, type Island } from '@reverse-hangman/shared/games/hashi/board';
import type { Layout } from '@reverse-hangman/shared/games/hashi/layout';
import type { Counts } from '@reverse-hangman/shared/games/hashi/position';
import { memo, type CSSProperties, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { pictureName } from '../../../play/board-shape';
import { classNames } from '../../../ui/icon';
import styles from './drawing.module.css';
import {
  boxOf,
  bridgeStroke,
  burst,
  crossStroke,
  digits,
  endsOf,
  laneStroke,
  placed,
  radiusOf,
  ring,
  tick,
  viewBoxOf,
  waver,
  type Spot,
} from './geometry';
import { standingsOf, type Standing } from './standing';

interface IslandProps {
  island: Island;
  radius: number;
  standing: Standing;
}

const IslandPiece = memo(function IslandPiece(props: IslandProps): ReactNode {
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

interface SpanProps {
  from: Spot;
  to: Spot;
  radius: number;
}

const BridgePiece = memo(function BridgePiece(props: SpanProps & { count: number }): ReactNode {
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
const MarkPiece = memo(function MarkPiece({ from, to, radius }: SpanProps): ReactNode {
  return (
    <g className={styles.mark} data-mark>
      <path d={laneStroke(from, to)} />
      <path d={crossStroke(from, to, radius * 0.3)} />
    </g>
  );
});

export interface DrawingProps {
  layout: Layout;
  counts: Counts;
  /** The pairs marked "no bridge here". */
  marks?: readonly number[];
  /** Shows no island as finished, overfull or closed off: for paper. */
  plain?: boolean;
}

const dotsOf = ({ width, height }: Layout): string =>
  Array.from({ length: height }, (_row, y) => `M0 ${y}h0${'m1 0h0'.repeat(width - 1)}`).join('');

/** A position, for an SVG that measures in cells. */
export const Drawing = memo(function Drawing(props: DrawingProps): ReactNode {
  const { layout, counts, marks = [], plain } = props;
  const radius = radiusOf(layout);
  const pen = { '--pen': `${radius / 10}px` } as CSSProperties;
  const standings = plain ? [] : standingsOf(layout, counts);

  return (
    <g className={styles.drawing} style={pen} aria-hidden>
      <path className={styles.dots} d={dotsOf(layout)} />
      <g>
        {marks.map((pair) => {
          const [from, to] = endsOf(layout, pair);
          return <MarkPiece key={pair} from={from} to={to} radius={radius} />;
        })}
      </g>
      <g>
        {counts.map((count, pair) => {
          if (count === 0) return null;
          const [from, to] = endsOf(layout, pair);
          return <BridgePiece key={pair} from={from} to={to} count={count} radius={radius} />;
        })}
      </g>
      <g>
        {layout.islands.map((island, index) => (
          <IslandPiece
            key={index}
            island={island}
            radius={radius}
            standing={plain ? 'open' : at(standings, index)}
          />
        ))}
      </g>
    </g>
  );
});

interface BoardProps extends DrawingProps {
  /** What a screen reader is told, in place of the size and the number of bridges. */
  label?: string;
  className?: string;
  /** Drawn underneath, in cells: the island at [x, y] has its centre at x, y. */
  children?: ReactNode;
}

/** Any position, to be looked at. It is as wide as its parent, with bridges in `--marker`. */
export function Board({ label, className, children, ...position }: BoardProps): ReactNode {
  const { t } = useTranslation();
  const { layout, counts } = position;
  return (
    <svg
      role="img"
      aria-label={label ?? pictureName(t, layout, counts)}
      className={classNames(styles.board, className)}
      viewBox={viewBoxOf(boxOf(layout))}
    >
      {children}
      <Drawing {...position} />
    </svg>
  );
}
