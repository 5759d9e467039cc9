import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { classNames } from '../ui/class-names';
import { Drawing, type DrawingProps } from './drawing/drawing';
import styles from './drawing/drawing.module.css';
import { boxOf } from './drawing/geometry';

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
  const { x, y, width, height } = boxOf(layout);
  const facts = {
    size: `${layout.width}×${layout.height}`,
    islands: layout.islands.length,
    count: counts.reduce((sum, count) => sum + count, 0),
  };
  return (
    <svg
      role="img"
      aria-label={label ?? t('hashi.board.picture', facts)}
      className={classNames(styles.board, className)}
      viewBox={`${x} ${y} ${width} ${height}`}
    >
      {children}
      <Drawing {...position} />
    </svg>
  );
}
