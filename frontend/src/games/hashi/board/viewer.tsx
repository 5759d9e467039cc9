import { useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Drawing, type DrawingProps } from './drawing/drawing';
import { viewBoxOf } from './drawing/geometry';
import { useCamera } from './input/use-camera';
import { usePointers } from './input/use-pointers';
import { pictureName } from './shape-name';
import { Tools, ZoomButtons } from './worktop/tools';
import styles from './worktop/worktop.module.css';

const largestPlainSide = 15;

/** A position to be looked at, which fills its parent like a workbench. A large one zooms. */
export function Viewer(props: DrawingProps): ReactNode {
  const { t } = useTranslation();
  const { layout, counts } = props;
  const frame = useRef<HTMLDivElement>(null);
  const lens = useCamera(layout, frame);
  const [pointers] = usePointers(lens);
  const zooms = lens.canZoomOut || Math.max(layout.width, layout.height) > largestPlainSide;

  return (
    <div className={styles.worktop}>
      <div
        ref={frame}
        className={styles.frame}
        data-zoomed={lens.canZoomOut}
        data-still={!zooms}
        {...(zooms && pointers)}
      >
        <svg role="img" aria-label={pictureName(t, layout, counts)} viewBox={viewBoxOf(lens.view)}>
          <Drawing {...props} />
        </svg>
      </div>
      {zooms && (
        <Tools>
          <ZoomButtons lens={lens} />
        </Tools>
      )}
    </div>
  );
}
