import { useId, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, NavLink, useLocation } from 'react-router';
import { isAccount } from '../../api/connection';
import { usePlayer } from '../../api/use-connection';
import { signInPath } from '../../players/paths';
import { Icon } from '../../ui/icon';
import { isPlayPath } from './play-path';
import { SettingsLink } from './settings-link';
import styles from './header.module.css';

const pages = [
  ['/daily', 'site.daily'],
  ['/rules', 'rules.title'],
  ['/my-games', 'myGames.title'],
  ['/leaderboard', 'leaderboard.title'],
  ['/statistics', 'statistics.title'],
] as const;

export function Header(): ReactNode {
  const { t } = useTranslation();
  const [open, setOpen] = useState(false);
  const signedIn = isAccount(usePlayer());
  const { pathname } = useLocation();
  const signIn = isPlayPath(pathname) ? signInPath(pathname) : '/sign-in';
  const menuId = useId();
  const close = (): void => setOpen(false);

  return (
    <header
      className={styles.header}
      onKeyDown={(event) => event.key === 'Escape' && close()}
      onBlur={(event) => !event.currentTarget.contains(event.relatedTarget) && close()}
    >
      <Link to="/" className={styles.name} onClick={close}>
        {t('site.name')}
      </Link>
      <button
        type="button"
        className={styles.opener}
        aria-label={t('site.menu')}
        aria-expanded={open}
        aria-controls={menuId}
        onClick={() => setOpen(!open)}
      >
        <Icon name={open ? 'cross' : 'menu'} />
      </button>
      {/* Focusable, since Safari gives a tapped link no focus and the menu would close first. */}
      <nav id={menuId} tabIndex={-1} className={styles.menu} data-open={open}>
        {pages.map(([path, title]) => (
          <NavLink key={path} to={path} onClick={close}>
            {t(title)}
          </NavLink>
        ))}
        <NavLink to={signedIn ? '/account' : signIn} onClick={close}>
          {t(signedIn ? 'account.title' : 'account.signIn')}
        </NavLink>
      </nav>
      <SettingsLink />
    </header>
  );
}
