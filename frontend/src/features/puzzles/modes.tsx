import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { NavLink } from 'react-router';
import styles from './puzzles.module.css';

/** The bar over a puzzle, which leads to the other ways to solve them. */
export function Modes({ children }: { children?: ReactNode }): ReactNode {
  const { t } = useTranslation();
  return (
    <div className={styles.bar}>
      <nav aria-label={t('puzzles.modes')}>
        <NavLink end to="/puzzles">
          {t('puzzles.title')}
        </NavLink>
        <NavLink to="/puzzles/rush">{t('puzzles.rush.tab')}</NavLink>
        <NavLink to="/puzzles/mistakes">{t('puzzles.mistakes.tab')}</NavLink>
      </nav>
      {children}
    </div>
  );
}
