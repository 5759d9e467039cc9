import { at } from '@reverse-hangman/shared/games/hashi/board';
import type { Layout } from '@reverse-hangman/shared/games/hashi/layout';
import type { Counts } from '@reverse-hangman/shared/games/hashi/position';
import { memo, type CSSProperties, type ReactNode } from 'react';
import { standingsOf } from '../standing';
import styles from './drawing.module.css';
import { endsOf, radiusOf } from './geometry';
import { BridgePiece, IslandPiece, MarkPiece } from './pieces';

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
