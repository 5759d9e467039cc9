import { Suspense, lazy, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate, NavLink, Route, Routes, useLocation } from 'react-router';
import { isAccount } from '../../platform/api/connection';
import { usePlayer } from '../../platform/api/use-connection';
import { useOwnAccount } from '../../platform/api/use-own-account';
import { signInPath } from '../../play/players/paths';
import { ButtonLink } from '../../ui/button';
import { Loaded, Loading } from '../../ui/notices';
import { DeadEnd, Page } from '../../ui/page';
import styles from './admin.module.css';

/** In the order of their tabs. Each is at `/admin/<name>`, and has the text `admin.sections.<name>`. */
const sections = [
  { name: 'overview', page: lazy(() => import('./overview/overview')) },
  { name: 'reports', page: lazy(() => import('./reports/reports')) },
  { name: 'accounts', page: lazy(() => import('./accounts/accounts')) },
  { name: 'things', page: lazy(() => import('./things/things')) },
  { name: 'words', page: lazy(() => import('./words/words')) },
  { name: 'notice', page: lazy(() => import('./notice/notice')) },
  { name: 'sign-up', page: lazy(() => import('./sign-up/sign-up')) },
  { name: 'log', page: lazy(() => import('./log/log')) },
] as const;

function NotForYou({ signedIn }: { signedIn: boolean }): ReactNode {
  const { t } = useTranslation();
  const { pathname } = useLocation();
  return (
    <DeadEnd title={t('admin.title')} text={t(signedIn ? 'admin.notAdmin' : 'admin.notSignedIn')}>
      {!signedIn && (
        <ButtonLink look="filled" to={signInPath(pathname)}>
          {t('account.signIn')}
        </ButtonLink>
      )}
      <ButtonLink to="/">{t('admin.home')}</ButtonLink>
    </DeadEnd>
  );
}

function Sections(): ReactNode {
  const { t } = useTranslation();
  return (
    <div className={styles.frame}>
      <nav aria-label={t('admin.title')} className={styles.tabs}>
        {sections.map(({ name }) => (
          <NavLink key={name} to={`/admin/${name}`}>
            {t(`admin.sections.${name}`)}
          </NavLink>
        ))}
      </nav>
      <Suspense fallback={<Loading />}>
        <Routes>
          {sections.map(({ name, page: Section }) => (
            <Route key={name} path={`${name}/*`} element={<Section />} />
          ))}
          <Route path="*" element={<Navigate to={`/admin/${sections[0].name}`} replace />} />
        </Routes>
      </Suspense>
    </div>
  );
}

export default function AdminPage(): ReactNode {
  const { t } = useTranslation();
  const signedIn = isAccount(usePlayer());
  const own = useOwnAccount();

  if (!signedIn || own.data?.admin === false) return <NotForYou signedIn={signedIn} />;
  return (
    <Page title={t('admin.title')}>
      <Loaded query={own}>{() => <Sections />}</Loaded>
    </Page>
  );
}
