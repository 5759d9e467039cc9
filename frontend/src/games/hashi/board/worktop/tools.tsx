import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Lens } from '../input/use-camera';
import { ToolIcon, type ToolName } from './tool-icon';
import styles from './worktop.module.css';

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

export function ZoomButtons({ lens }: { lens: Lens }): ReactNode {
  return (
    <>
      <ToolButton name="zoomOut" idle={!lens.canZoomOut} onClick={() => lens.zoom('out')} />
      <ToolButton name="zoomIn" idle={!lens.canZoomIn} onClick={() => lens.zoom('in')} />
      <ToolButton name="fit" idle={!lens.canZoomOut} onClick={() => lens.zoom('fit')} />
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
