import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Doodle } from '../../../ui/icon';
import type { Viewport } from '../input/use-camera';
import styles from './editor.module.css';

const magnifier = 'M10 3C.5 3 .5 17 10 17S19.5 3.5 9.5 2.9M15.5 15.5l6 6M7 10h6';

// Apart from the site's icons, which every page has to load.
const strokes = {
  undo: 'M8.5 4Q6 7 3.5 9q2.5 2 5 5M4 9q6-.5 10-.2c9 .7 8.5 11.5-3 11.2',
  redo: 'M15.5 4Q18 7 20.5 9q-2.5 2-5 5M20 9q-6-.5-10-.2C1 9.5 1.5 20.3 13 20',
  restart: 'M14 3.5q4 3 7.5 7L12 20H7.5L2.5 15ZM8 10l7 7M12 20.2q5-.4 9.5 0',
  mark: 'M8 7.5q4 4.5 8 9M16 7.5q-4.5 4-8 9M1.5 12h2.5M20 12h2.5',
  zoomOut: magnifier,
  zoomIn: `${magnifier}M10 7v6`,
  fit: 'M3 8.5 3.3 3.2 8.5 3M15.5 3l5.3.3.2 5.2M21 15.5l-.3 5.3-5.2.2M8.5 21l-5.3-.3L3 15.5',
  help: 'M7 8C7 1.5 18 2 17 8.5 16.5 12 11.5 11.5 12 16M12 20.5h.1',
  warning: 'M12 3q5.5 8.5 10 17.5-10 .7-20 0Q6.5 11.5 12 3ZM12 10v4M12 17.3h.1',
};

type ToolName = Exclude<keyof typeof strokes, 'warning'>;

export function ToolIcon({ name }: { name: keyof typeof strokes }): ReactNode {
  return (
    <Doodle viewBox="0 0 24 24" width="1.25em" height="1.25em">
      <path d={strokes[name]} strokeWidth={2.1} />
    </Doodle>
  );
}

interface ToolButtonProps {
  name: ToolName;
  onClick: () => void;
  /** An idle tool keeps the focus, which a disabled one would lose. */
  idle?: boolean;
  pressed?: boolean;
}

export function ToolButton({ name, onClick, idle, pressed }: ToolButtonProps): ReactNode {
  const { t } = useTranslation();
  return (
    <button
      type="button"
      className={styles.tool}
      title={t(`hashi.tools.${name}`)}
      aria-label={t(`hashi.tools.${name}`)}
      aria-disabled={idle}
      aria-pressed={pressed}
      onClick={idle ? undefined : onClick}
    >
      <ToolIcon name={name} />
      <small>
        {t(
          name === 'mark' || name === 'fit'
            ? `hashi.tools.captions.${name}`
            : `hashi.tools.${name}`,
        )}
      </small>
    </button>
  );
}

export function ZoomButtons({ viewport }: { viewport: Viewport }): ReactNode {
  return (
    <>
      <ToolButton name="zoomOut" idle={!viewport.canZoomOut} onClick={() => viewport.zoom('out')} />
      <ToolButton name="zoomIn" idle={!viewport.canZoomIn} onClick={() => viewport.zoom('in')} />
      <ToolButton name="fit" idle={!viewport.canZoomOut} onClick={() => viewport.zoom('fit')} />
    </>
  );
}

export function Tools({ children }: { children: ReactNode }): ReactNode {
  const { t } = useTranslation();
  return (
    <div role="group" aria-label={t('hashi.tools.title')} className={styles.tools}>
      {children}
    </div>
  );
}
