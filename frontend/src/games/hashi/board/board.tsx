import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { classNames } from '../../../ui/class-names';
import { Drawing, type DrawingProps } from './drawing/drawing';
import styles from './drawing/drawing.module.css';
import { boxOf, viewBoxOf } from './drawing/geometry';
import { pictureName } from './shape-name';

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
