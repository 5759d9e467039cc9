import {
  lazy,
  Suspense,
  useEffect,
  useId,
  useRef,
  useState,
  type MouseEvent,
  type ReactNode,
} from 'react';
import { useTranslation } from 'react-i18next';
import { Link, NavLink, useLocation } from 'react-router';
import { isAccount } from '../../platform/api/connection';
import { usePlayer } from '../../platform/api/use-connection';
import { useOwnAccount } from '../../platform/api/use-own-account';
import { siteName } from '../../platform/site-name';
import { signInPath } from '../../play/players/paths';
import { Dialog } from '../../ui/dialog';
import { Icon } from '../../ui/icon';
import { Loading } from '../../ui/notices';
import { CrashBarrier, CrashNotice } from './crash';
import styles from './header.module.css';
import { HostLinks } from './host';
import { useNews } from './notices';

/** Whether this is the page of one room, or the one where a game is played. */
export const isPlayPath = (pathname: string): boolean =>
  /^\/(rooms|games)\/[^/]+\/?$/.test(pathname);

/** The rarer ways to play and the lesser pages: at the foot of a large board, and else at the end of the menu. */
export function SmallPrint(): ReactNode {
  const { t } = useTranslation();
  const isAdmin = useOwnAccount().data?.admin;
  return (
    <>
      {isAdmin && <Link to="/admin">{t('admin.title')}</Link>}
      <Link to="/invite">{t('invite.form.title')}</Link>
      <Link to="/tournaments/new">{t('tournament.new.title')}</Link>
      <Link to="/challenges">{t('challenge.list.title')}</Link>
      <Link to="/lists">{t('site.lists')}</Link>
      <Link to="/statistics">{t('statistics.title')}</Link>
      <Link to="/api-docs">{t('site.api')}</Link>
      <Link to="/licences.txt" reloadDocument>
        {t('site.credits')}
      </Link>
      <HostLinks />
    </>
  );
}

/**
 * The site's pages, and then the player's own. The ways to play are on the home page.
 * A row of links on a large board, and else a list behind a button.
 */
function Menu(): ReactNode {
  const { t } = useTranslation();
  const [open, setOpen] = useState(false);
  const signedIn = isAccount(usePlayer());
  const { pathname } = useLocation();
  const signIn = isPlayPath(pathname) ? signInPath(pathname) : '/sign-in';
  const menuId = useId();
  const whole = useRef<HTMLDivElement>(null);
  const opener = useRef<HTMLButtonElement>(null);

  // Safari gives a tapped button no focus, so there is no blur to go by.
  useEffect(() => {
    if (!open) return undefined;
    const listening = new AbortController();
    const closeFromOutside = ({ target }: Event): void => {
      if (target instanceof Node && !whole.current?.contains(target)) setOpen(false);
    };
    for (const type of ['pointerdown', 'focusin'])
      addEventListener(type, closeFromOutside, { signal: listening.signal });
    return () => listening.abort();
  }, [open]);

  return (
    <div
      ref={whole}
      onKeyDown={({ key }) => {
        if (key !== 'Escape' || !open) return;
        setOpen(false);
        opener.current?.focus();
      }}
    >
      <button
        ref={opener}
        type="button"
        className={styles.opener}
        aria-label={t('site.menu')}
        aria-expanded={open}
        aria-controls={menuId}
        onClick={() => setOpen(!open)}
      >
        <Icon name={open ? 'cross' : 'menu'} />
      </button>
      <nav id={menuId} className={styles.menu} data-open={open} onClick={() => setOpen(false)}>
        <NavLink to="/rules">{t('rules.title')}</NavLink>
        <NavLink to="/watch">{t('inbox.watch')}</NavLink>
        <NavLink to="/leaderboard">{t('leaderboard.title')}</NavLink>
        <span className={styles.rule} />
        <NavLink to="/my-games">{t('myGames.title')}</NavLink>
        <NavLink to="/friends">{t('inbox.friends')}</NavLink>
        <NavLink to={signedIn ? '/account' : signIn}>
          {t(signedIn ? 'account.title' : 'account.signIn')}
        </NavLink>
        <div className={styles.smallPrint}>
          <SmallPrint />
        </div>
      </nav>
    </div>
  );
}

const Settings = lazy(() => import('../../features/settings/settings'));

/** Over a game the settings open as a dialog, so that the player never leaves the table. */
function SettingsLink(): ReactNode {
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

const mostCounted = 99;

/** It counts the unread notices, here and on the icon of an installed site. */
function Bell(): ReactNode {
  const { t } = useTranslation();
  const count = useNews().length;
  const title = count > 0 ? t('inbox.unread', { number: count }) : t('inbox.title');

  useEffect(() => {
    if ('setAppBadge' in navigator) navigator.setAppBadge(count).catch(() => undefined);
  }, [count]);

  return (
    <NavLink to="/inbox" className={styles.bell} title={title} aria-label={title}>
      <Icon name="bell" />
      {count > 0 && <b>{Math.min(count, mostCounted)}</b>}
    </NavLink>
  );
}

export function Header({ onSkip }: { onSkip: () => void }): ReactNode {
  const { t } = useTranslation();
  return (
    <header className={styles.header}>
      <button type="button" className={styles.skip} onClick={onSkip}>
        {t('site.skip')}
      </button>
      <Link to="/" className={styles.name}>
        <bdi>{siteName()}</bdi>
      </Link>
      <Menu />
      <Bell />
      <SettingsLink />
    </header>
  );
}
