import { Suspense, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { NavLink, Outlet } from 'react-router';
import { Loading } from '../../ui/notices';
import { rulesPages } from '../games';
import styles from './rules-frame.module.css';

/** Leads from each game's rules to those of the others. */
export default function RulesFrame(): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      <nav aria-label={t('rules.games')} className={styles.games}>
        {rulesPages.map(({ kind, path }) => (
          <NavLink key={kind} to={`/${path}`}>
            {t(`kinds.${kind}`)}
          </NavLink>
        ))}
      </nav>
      <Suspense fallback={<Loading />}>
        <Outlet />
      </Suspense>
    </>
  );
}
