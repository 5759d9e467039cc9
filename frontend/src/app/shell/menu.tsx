import { useEffect, useId, useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { NavLink, useLocation } from 'react-router';
import { isAccount } from '../../platform/api/connection';
import { usePlayer } from '../../platform/api/use-connection';
import { signInPath } from '../../play/players/paths';
import { Icon } from '../../ui/icon';
import styles from './header.module.css';
import { isPlayPath } from './play-path';
import { SmallPrint } from './small-print';

const pages = [
  ['/daily', 'site.daily'],
  ['/rules', 'rules.title'],
  ['/my-games', 'myGames.title'],
  ['/leaderboard', 'leaderboard.title'],
  ['/statistics', 'statistics.title'],
] as const;

/** A row of links on a large board, and else a list behind a button. */
export function Menu(): ReactNode {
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
        {pages.map(([path, title]) => (
          <NavLink key={path} to={path}>
            {t(title)}
          </NavLink>
        ))}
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
