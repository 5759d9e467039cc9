import { lazy, Suspense, useState, type MouseEvent, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { NavLink, useLocation } from 'react-router';
import { Dialog } from '../../ui/dialog';
import { Icon } from '../../ui/icon';
import { Loading } from '../../ui/notices';
import { CrashNotice } from './crash';
import { CrashBarrier } from './crash-barrier';
import styles from './header.module.css';
import { isPlayPath } from './play-path';

const Settings = lazy(() => import('../../features/settings/settings'));

/** Over a game the settings open as a dialog, so that the player never leaves the table. */
export function SettingsLink(): ReactNode {
  const { t } = useTranslation();
  const { pathname } = useLocation();
  const [open, setOpen] = useState(false);
  const title = t('settings.title');

  function stayInGame(event: MouseEvent): void {
    if (!isPlayPath(pathname) && pathname !== '/tutorial') return;
    event.preventDefault();
    setOpen(true);
  }

  return (
    <>
      <NavLink
        to="/settings"
        className={styles.tool}
        title={title}
        aria-label={title}
        onClick={stayInGame}
      >
        <Icon name="gear" />
      </NavLink>
      <Dialog wide title={title} open={open} onClose={() => setOpen(false)}>
        {open && (
          <CrashBarrier fallback={(error) => <CrashNotice error={error} />}>
            <Suspense fallback={<Loading />}>
              <Settings />
            </Suspense>
          </CrashBarrier>
        )}
      </Dialog>
    </>
  );
}
