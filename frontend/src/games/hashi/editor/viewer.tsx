import { useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { pictureName } from '../../../play/board-shape';
import { Drawing, type DrawingProps } from '../board/drawing';
import { viewBoxOf } from '../board/geometry';
import { useCamera } from '../input/use-camera';
import { usePointers } from '../input/use-pointers';
import styles from './editor.module.css';
import { Tools, ZoomButtons } from './tools';

const largestPlainSide = 15;

/** A position to be looked at, which fills its parent as an editor does. A large one zooms. */
export function Viewer(props: DrawingProps): ReactNode {
  const { t } = useTranslation();
  const { layout, counts } = props;
  const frame = useRef<HTMLDivElement>(null);
  const viewport = useCamera(layout, frame);
  const [pointers] = usePointers(viewport);
  const zooms = viewport.canZoomOut || Math.max(layout.width, layout.height) > largestPlainSide;

  return (
    <div className={styles.editor}>
      <div
        ref={frame}
        className={styles.frame}
        data-zoomed={viewport.canZoomOut}
        data-still={!zooms}
        {...(zooms && pointers)}
      >
        <svg
          role="img"
          aria-label={pictureName(t, layout, counts)}
          viewBox={viewBoxOf(viewport.view)}
        >
          <Drawing {...props} />
        </svg>
      </div>
      {zooms && (
        <Tools>
          <ZoomButtons viewport={viewport} />
        </Tools>
      )}
    </div>
  );
}
