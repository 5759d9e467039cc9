import { lazy, Suspense, useDeferredValue, useRef, type ReactNode } from 'react';
import { Outlet, useLocation } from 'react-router';
import { useFollowPlayer } from '../../platform/api/use-follow-player';
import { currentRoom } from '../../play/current-room';
import { useAppearance } from '../../platform/preferences/use-appearance';
import { useStored } from '../../platform/storage/use-stored';
import { MascotContext } from '../../ui/mascot';
import { Loading } from '../../ui/notices';
import { mascots } from '../mascots';
import { CrashPage } from './crash';
import { CrashBarrier } from './crash-barrier';
import { Header } from './header';
import { LapseDialog } from './lapse-dialog';
import { isPlayPath } from './play-path';
import styles from './shell.module.css';
import { SmallPrint } from './small-print';
import { useArrival } from './use-arrival';

const Tether = lazy(() => import('../../features/rooms/tether'));

/** The board on its wall, with a tray of markers. */
export function Shell(): ReactNode {
  const { pathname } = useLocation();
  const room = useStored(currentRoom);
  const main = useRef<HTMLElement>(null);
  // React keeps a fallback up for 300 ms, even if the page's code comes at once. A deferred render
  // waits for the code alone. Home needs none.
  const isOpening = useDeferredValue(false, pathname !== '/');
  useFollowPlayer();
  useAppearance();
  useArrival(main);

  return (
    <div className={styles.board}>
      <Header onSkip={() => main.current?.focus()} />
      {room && !isPlayPath(pathname) && (
        <CrashBarrier>
          <Suspense>
            <Tether key={room} code={room} />
          </Suspense>
        </CrashBarrier>
      )}
      <main ref={main} tabIndex={-1} className={styles.main}>
        <MascotContext value={mascots}>
          <CrashBarrier key={pathname} fallback={(error) => <CrashPage error={error} />}>
            <Suspense fallback={<Loading />}>{isOpening ? <Loading /> : <Outlet />}</Suspense>
          </CrashBarrier>
        </MascotContext>
      </main>
      <LapseDialog />
      {!isPlayPath(pathname) && (
        <footer className={styles.smallPrint}>
          <SmallPrint />
        </footer>
      )}
      <div className={styles.tray}>
        <i data-seat={0} />
        <i data-seat={1} />
        <b />
      </div>
    </div>
  );
}
