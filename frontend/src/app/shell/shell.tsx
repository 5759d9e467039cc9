import {
  lazy,
  Suspense,
  useDeferredValue,
  useEffect,
  useRef,
  type ReactNode,
  type RefObject,
} from 'react';
import { useTranslation } from 'react-i18next';
import { NavigationType, Outlet, useLocation, useMatch, useNavigationType } from 'react-router';
import { Drawing } from '../../games/reverse-hangman/board/drawing';
import { freePicture, openingPicture } from '../../games/reverse-hangman/board/picture';
import { useDoorFault } from '../../platform/api/door';
import { useFollowPlayer } from '../../platform/api/queries';
import { useConnection } from '../../platform/api/use-connection';
import { isolate } from '../../platform/i18n/format';
import { useAppearance } from '../../platform/preferences';
import { useStored } from '../../platform/storage/use-stored';
import { ManifestsContext } from '../../play/manifest';
import { currentRoom } from '../../play/open-games';
import { signInPath } from '../../play/players/paths';
import { Button, ButtonLink, ButtonRow } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { Loading } from '../../ui/notices';
import { MascotContext } from '../../ui/page';
import { Door } from '../door/door';
import { manifests } from '../games';
import { CrashBarrier, CrashPage } from './crash';
import { Header, isPlayPath, SmallPrint } from './header';
import { HostLinks, HostNotice, Reporting } from './host';
import { Notices } from './notices';
import styles from './shell.module.css';

const mascots = {
  // It also greets a class at the door of a room.
  waiting: <Drawing {...openingPicture} seat={1} drawing="balloon" />,
  sorry: <Drawing {...freePicture('soaked')} seat={0} />,
  proud: <Drawing {...freePicture('crowned')} seat={0} />,
};

/** Tells the owner of an account that their session has ended, on whichever page they are. */
function LapseDialog(): ReactNode {
  const { t } = useTranslation();
  const { lapsed } = useConnection();
  const name = useStored(lapsed);
  const { pathname } = useLocation();
  const takesNoGuest = useDoorFault('hosts') !== undefined;
  const close = (): void => lapsed.set(undefined);
  if (name === undefined) return null;

  return (
    <Dialog title={t('account.lapsed.title')} open onClose={close}>
      <p>{t('account.lapsed.text', { name: isolate(name) })}</p>
      <ButtonRow>
        <ButtonLink look="filled" to={signInPath(pathname)} onClick={close}>
          {t('account.signIn')}
        </ButtonLink>
        <Button onClick={close}>{t(takesNoGuest ? 'site.close' : 'account.lapsed.guest')}</Button>
      </ButtonRow>
    </Dialog>
  );
}

/** How far down each entry of the history was left. */
const depths = new Map<string, number>();

/** A browser scrolls back at once, when a page that fetches its content is still too short. */
function scrollBackTo(depth: number, signal: AbortSignal): void {
  const growth = new ResizeObserver(() => {
    scrollTo(0, depth);
    if (scrollY >= depth - 1) growth.disconnect();
  });
  growth.observe(document.body);
  signal.addEventListener('abort', () => growth.disconnect());
  for (const type of ['wheel', 'pointerdown', 'keydown'])
    addEventListener(type, () => growth.disconnect(), { signal });
}

/** Does for each page what a browser does by itself for a new document: it scrolls and focuses. */
function useArrival(main: RefObject<HTMLElement | null>): void {
  const { pathname, key } = useLocation();
  const followedLink = useNavigationType() !== NavigationType.Pop;
  const last = useRef({ pathname, key });

  useEffect(() => {
    const isNewPage = pathname !== last.current.pathname;
    // A link that changes only the query may take away the very element that had the focus.
    const lostFocus =
      key !== last.current.key && followedLink && document.activeElement === document.body;
    last.current = { pathname, key };
    if (isNewPage || lostFocus) main.current?.focus({ preventScroll: true });

    const leaving = new AbortController();
    const { signal } = leaving;
    const depth = depths.get(key + pathname);
    if (isNewPage && followedLink) scrollTo(0, 0);
    else if (isNewPage && depth) scrollBackTo(depth, signal);
    addEventListener('click', () => depths.set(key + pathname, scrollY), { capture: true, signal });
    return () => leaving.abort();
  }, [main, pathname, key, followedLink]);
}

const RoomReminder = lazy(() => import('../../features/rooms/room-reminder'));

/** The board on its wall, with a tray of markers. */
export function Shell(): ReactNode {
  const { pathname } = useLocation();
  const room = useStored(currentRoom);
  const main = useRef<HTMLElement>(null);
  // React keeps a fallback up for 300 ms, even if the page's code comes at once. A deferred render
  // waits for the code alone. Home needs none, and a game's page on the server waits by itself.
  const isOpening = useDeferredValue(false, !/^\/(games\/(?!device-)[^/]+)?$/.test(pathname));
  // The big screen of a party or a tournament is the bare board.
  const isProjected = useMatch('/:page/:code/screen') !== null;
  useFollowPlayer();
  useAppearance();
  useArrival(main);

  return (
    <div className={isProjected ? styles.projected : styles.board}>
      {!isProjected && <Header onSkip={() => main.current?.focus()} />}
      <HostNotice />
      {!isProjected && <Notices />}
      {room && !isPlayPath(pathname) && !isProjected && (
        <CrashBarrier>
          <Suspense>
            <RoomReminder key={room} code={room} />
          </Suspense>
        </CrashBarrier>
      )}
      <main ref={main} tabIndex={-1} className={styles.main}>
        <MascotContext value={mascots}>
          <ManifestsContext value={manifests}>
            <CrashBarrier key={pathname} fallback={(error) => <CrashPage error={error} />}>
              <Suspense fallback={<Loading />}>
                {isOpening ? (
                  <Loading />
                ) : (
                  <Door>
                    <Outlet />
                  </Door>
                )}
              </Suspense>
            </CrashBarrier>
          </ManifestsContext>
        </MascotContext>
      </main>
      <LapseDialog />
      <Reporting />
      <footer className={styles.smallPrint}>
        {isPlayPath(pathname) || isProjected ? <HostLinks /> : <SmallPrint />}
      </footer>
      <div className={styles.tray}>
        <i data-seat={0} />
        <i data-seat={1} />
        <b />
      </div>
    </div>
  );
}
