import { at } from '@reverse-hangman/shared/games/hashi/board';
import type { Layout } from '@reverse-hangman/shared/games/hashi/layout';
import { crossedBy } from '@reverse-hangman/shared/games/hashi/position';
import { memo, useEffect, useMemo, useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { bridgeStroke, endsOf, laneStroke, radiusOf } from '../board/geometry';
import { islandName, surroundingsOf, type Surroundings } from '../board/narration';
import { editBy, type Position } from '../board/steps';
import type { Preview } from '../input/use-pointers';
import styles from './overlays.module.css';
import type { Controls } from './use-controls';

/** Under the drawing: what is picked, what a gesture is about to do, what was in its way or undone. */
export function Guides({
  controls,
  preview,
}: {
  controls: Controls;
  preview: Preview | null;
}): ReactNode {
  const { layout, position, picked, outcome } = controls;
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

interface IslandButtonProps {
  layout: Layout;
  island: number;
  surroundings: Surroundings;
  isCursor: boolean;
}

const isAlike = (one: IslandButtonProps, other: IslandButtonProps): boolean =>
  one.isCursor === other.isCursor &&
  (one.surroundings === other.surroundings ||
    JSON.stringify(one.surroundings) === JSON.stringify(other.surroundings));

// Putting an island into words is slow, so only one whose surroundings have changed is named anew.
const IslandButton = memo(function IslandButton({
  layout,
  island,
  surroundings,
  isCursor,
}: IslandButtonProps): ReactNode {
  const { t } = useTranslation();
  const { x, y } = at(layout.islands, island);
  return (
    <circle
      role="button"
      tabIndex={isCursor ? 0 : -1}
      aria-label={islandName(t, layout, island, surroundings)}
      data-island={island}
      cx={x}
      cy={y}
      r={radiusOf(layout) * 1.28}
    />
  );
}, isAlike);

interface IslandButtonsProps {
  layout: Layout;
  position: Position;
  cursor: number;
}

/** The islands, for the keyboard and for screen readers. They are one tab stop. */
export const IslandButtons = memo(function IslandButtons(props: IslandButtonsProps): ReactNode {
  const { layout, position, cursor } = props;
  const group = useRef<SVGGElement>(null);
  const all = useMemo(() => surroundingsOf(layout, position), [layout, position]);

  useEffect(() => {
    const button = group.current?.children[cursor];
    if (button instanceof SVGElement && group.current?.contains(document.activeElement))
      button.focus({ preventScroll: true });
  }, [cursor]);

  return (
    <g ref={group} className={styles.buttons}>
      {all.map((surroundings, island) => (
        <IslandButton
          key={island}
          layout={layout}
          island={island}
          surroundings={surroundings}
          isCursor={island === cursor}
        />
      ))}
    </g>
  );
});
