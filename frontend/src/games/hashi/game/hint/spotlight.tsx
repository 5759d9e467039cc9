import { at } from '@reverse-hangman/shared/games/hashi/board';
import type { Layout } from '@reverse-hangman/shared/games/hashi/layout';
import type { ReactNode } from 'react';
import type { Edit } from '../../board/bench/steps';
import { endsOf, radiusOf } from '../../board/drawing/geometry';
import { bridgeStroke, crossStroke, laneStroke } from '../../board/drawing/strokes';
import styles from './hint.module.css';
import type { Lesson } from './use-hint';

/** A highlighter's strokes under the board, for the point that is being made. */
export function Spotlight({ layout, lesson }: { layout: Layout; lesson: Lesson }): ReactNode {
  const { points, page, point } = lesson;
  const { reason, island, pairs, impasse } = point;
  const radius = radiusOf(layout);
  const isWrong = reason === 'mistake' || reason === 'ruled-out';
  const ruledOut = points.slice(0, page + 1).filter((each) => each.reason === 'ruled-out');

  const halo = (index: number, className: string | undefined): ReactNode => {
    const { x, y } = at(layout.islands, index);
    return <circle key={index} className={className} cx={x} cy={y} r={radius * 1.42} />;
  };
  const sketch = ([pair, count]: Edit, className: string | undefined): ReactNode => (
    <path
      key={pair}
      className={className}
      d={bridgeStroke(...endsOf(layout, pair), count, radius)}
    />
  );

  return (
    <g key={page} aria-hidden className={styles.spotlight} data-spotlight={reason}>
      <g className={isWrong ? styles.wrong : styles.lit} strokeWidth={radius * 1.4}>
        {pairs.map(([pair]) => (
          <path key={pair} d={laneStroke(...endsOf(layout, pair))} />
        ))}
        {island !== undefined && halo(island, undefined)}
      </g>
      {!isWrong && pairs.map((edit) => sketch(edit, styles.proposed))}
      {[...new Map(impasse?.forced)].map((edit) => sketch(edit, styles.forced))}
      {impasse?.islands.map((index) => halo(index, styles.stuck))}
      {ruledOut
        .flatMap((each) => each.pairs)
        .map(([pair, most], index) => (
          <g key={index} className={styles.ruledOut}>
            {most > 0 && sketch([pair, most + 1], styles.forced)}
            <path d={crossStroke(...endsOf(layout, pair), radius * 0.42)} />
          </g>
        ))}
    </g>
  );
}
