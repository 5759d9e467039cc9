import type { ReactNode } from 'react';
import styles from './balloon.module.css';
import {
  along,
  lastTouched,
  moorings,
  wearOf,
  type Mooring,
  type Point,
  type Wear,
} from './moorings';

const at = (point: Point): string => point.join(' ');

/** 1 on the right of the balloon, and -1 on its left. */
const sideOf = ({ from }: Mooring): number => Math.sign(from[0] - 150);

function Rope({ mooring, wear }: { mooring: Mooring; wear: Wear }): ReactNode {
  const { from, to } = mooring;
  const side = sideOf(mooring);
  const [x, y] = along(mooring, 0.5);
  if (wear === 'whole')
    return <path className={styles.rope} d={`M${at(from)}Q${x - 2 * side} ${y + 2} ${at(to)}`} />;
  if (wear === 'cut') {
    const end = `M${at(from)}q${5 * side} 6 ${3 * side} 12t${2 * side} 9`;
    return <path className={styles.rope} d={end} />;
  }

  const gap = 6 / Math.hypot(to[0] - from[0], to[1] - from[1]);
  const [above, below] = [at(along(mooring, 0.5 - gap)), at(along(mooring, 0.5 + gap))];
  const fibres = 'l-5 2m5-2 5 3m-5-3 2-5m-2 5-3 5';
  return (
    <>
      <path className={styles.rope} d={`M${at(from)}L${above}M${below}L${at(to)}`} />
      <path className={styles.thread} d={`M${above}L${below}${fibres}M${above}${fibres}`} />
    </>
  );
}

/** The ends that are tied to the balloon, and go with it. */
export function Ropes({ erased }: { erased: number }): ReactNode {
  return moorings.map((mooring, place) => (
    <Rope key={place} mooring={mooring} wear={wearOf(place, erased)} />
  ));
}

/** The ends that stay behind: a cut rope lies by its peg, and a bag drops. */
export function Anchors({ erased }: { erased: number }): ReactNode {
  return moorings.map((mooring, place) => {
    const [x, y] = mooring.to;
    const side = sideOf(mooring);
    const isCut = wearOf(place, erased) === 'cut';
    return mooring.end === 'bag' ? (
      <g
        key={place}
        className={styles.bag}
        style={{ translate: isCut ? `${5 * side}px ${200 - y}px` : '0 0' }}
      >
        <path
          className={styles.basket}
          strokeWidth={2}
          d={`M${x} ${y + 2}l-4-4h8l-4 4c-13 8-11 16 0 16s13-8 0-16Z`}
        />
      </g>
    ) : (
      <g key={place}>
        <path className={styles.peg} d={`M${x - 2 * side} 220l${4 * side}-13`} />
        {isCut && (
          <path
            className={styles.rope}
            d={`M${x} ${y}q${-7 * side}-5 ${-9 * side} 2t${-9 * side} 1`}
          />
        )}
      </g>
    );
  });
}

const blade = 'M-17 0 6 0M6 0c0-8 12-8 12-1S6 6 6 0';

/** They snip at the rope that was touched last. */
export function Scissors({ erased }: { erased: number }): ReactNode {
  const mooring = lastTouched(erased);
  if (!mooring) return null;
  const [x, y] = along(mooring, 0.5);
  const side = sideOf(mooring);
  return (
    <g
      key={erased}
      className={styles.scissors}
      transform={`translate(${x + 9 * side} ${y}) scale(${side} 1)`}
    >
      <path d={blade} />
      <g transform="scale(1 -1)">
        <path d={blade} />
      </g>
    </g>
  );
}
