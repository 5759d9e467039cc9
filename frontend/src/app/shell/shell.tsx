import { lazy, Suspense, useEffect, useRef, type ReactNode } from 'react';
import { NavigationType, Outlet, useLocation, useNavigationType } from 'react-router';
import { useFollowPlayer } from '../../api/use-follow-player';
import { currentRoom } from '../../play/current-room';
import { useAppearance } from '../../preferences/use-appearance';
import { useStored } from '../../storage/use-stored';
import { MascotContext } from '../../ui/mascot';
import { Loading } from '../../ui/notices';
import { mascots } from '../mascots';
import { CrashBarrier } from './crash-barrier';
import { Header } from './header';
import { LapseDialog } from './lapse-dialog';
import { isPlayPath } from './play-path';
import styles from './shell.module.css';

const Tether = lazy(() => import('../../features/rooms/tether'));

/** The board on its wall, with a tray of markers. */
export function Shell(): ReactNode {
  const { pathname, key } = useLocation();
  const room = useStored(currentRoom);
  const followedLink = useNavigationType() !== NavigationType.Pop;
  const main = useRef<HTMLElement>(null);
  const lastPath = useRef(pathname);
  useFollowPlayer();
  useAppearance();

  // What a browser does by itself when a link loads a new document.
  useEffect(() => {
    const isNewPage = pathname !== lastPath.current;
    lastPath.current = pathname;
    if (!followedLink || !isNewPage) return;
    scrollTo(0, 0);
    main.current?.focus({ preventScroll: true });
  }, [pathname, followedLink]);

  // A link that changes only the query may take away the very element that had the focus.
  useEffect(() => {
    if (followedLink && document.activeElement === document.body)
      main.current?.focus({ preventScroll: true });
  }, [key, followedLink]);

  return (
    <div className={styles.board}>
      <Header />
      {room && !isPlayPath(pathname) && (
        <Suspense>
          <Tether key={room} code={room} />
        </Suspense>
      )}
      <main ref={main} tabIndex={-1} className={styles.main}>
        <CrashBarrier key={pathname}>
          <Suspense fallback={<Loading />}>
            <MascotContext value={mascots}>
              <Outlet />
            </MascotContext>
          </Suspense>
        </CrashBarrier>
      </main>
      <LapseDialog />
      <div className={styles.tray}>
        <i data-seat={0} />
        <i data-seat={1} />
        <b />
      </div>
    </div>
  );
}
