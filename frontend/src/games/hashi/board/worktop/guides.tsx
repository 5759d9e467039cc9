import { at } from '@reverse-hangman/shared/games/hashi/board';
import { crossedBy } from '@reverse-hangman/shared/games/hashi/position';
import type { ReactNode } from 'react';
import { editBy } from '../bench/steps';
import { endsOf, radiusOf } from '../drawing/geometry';
import { bridgeStroke, laneStroke } from '../drawing/strokes';
import type { Preview } from '../input/use-pointers';
import styles from './overlay.module.css';
import type { Hand } from './use-hand';

/** Under the drawing: what is picked, what a gesture is about to do, what was in its way or undone. */
export function Guides({ hand, preview }: { hand: Hand; preview: Preview | null }): ReactNode {
  const { layout, position, picked, outcome } = hand;
  const radius = radiusOf(layout);
  const lane = (pair: number): string => laneStroke(...endsOf(layout, pair));
  const halo = (island: number): ReactNode => {
    const { x, y } = at(layout.islands, island);
    return <circle cx={x} cy={y} r={radius * 1.35} />;
  };

  function intended({ aim, tool, drag }: Preview): ReactNode {
    if (aim.at === 'island') return halo(aim.island);
    if (aim.at === 'nothing') {
      const from = drag && at(layout.islands, drag.island);
      return from && <path className={styles.trail} d={laneStroke(from, drag.to)} />;
    }
    const result = editBy(layout, position, aim.pair, tool);
    const isFirst = 'edit' in result && result.edit[1] === 1;
    return (
      <g data-blocked={'blocker' in result}>
        <path className={styles.lane} d={lane(aim.pair)} />
        {drag && isFirst && (
          <path className={styles.trail} d={bridgeStroke(...endsOf(layout, aim.pair), 1, radius)} />
        )}
      </g>
    );
  }

  return (
    <g aria-hidden strokeWidth={radius * 1.3}>
      {picked && (
        <g className={styles.guide} data-tool={picked.tool}>
          {at(layout.pairsAt, picked.island)
            .filter((pair) => crossedBy(layout, position.counts, pair) === undefined)
            .map((pair) => (
              <path key={pair} className={styles.lane} d={lane(pair)} />
            ))}
          <g className={styles.picked}>{halo(picked.island)}</g>
        </g>
      )}
      {preview && (
        <g className={styles.guide} data-tool={preview.tool} data-preview={preview.aim.at}>
          {preview.drag && halo(preview.drag.island)}
          {intended(preview)}
        </g>
      )}
      {outcome?.travelled?.length === 1 && (
        <path
          key={outcome.number}
          className={styles.travelled}
          d={lane(at(outcome.travelled, 0))}
        />
      )}
      {outcome?.blocker !== undefined && (
        <path
          key={outcome.number}
          className={styles.blocker}
          data-blocker
          d={lane(outcome.blocker)}
        />
      )}
    </g>
  );
}
