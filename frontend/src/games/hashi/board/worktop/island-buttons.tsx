import { at } from '@reverse-hangman/shared/games/hashi/board';
import type { Layout } from '@reverse-hangman/shared/games/hashi/layout';
import { memo, useEffect, useMemo, useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Position } from '../bench/steps';
import { radiusOf } from '../drawing/geometry';
import { islandName, surroundingsOf, type Surroundings } from '../narration';
import styles from './overlay.module.css';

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
