// What the host adds to every page.
import { lazy, Suspense, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useLocation } from 'react-router';
import { useSite, useSiteQuery } from '../../platform/api/use-site';
import { reportHash } from '../../play/board/missing-word';
import { CrashBarrier } from './crash';

const Banner = lazy(() => import('../../features/host/banner'));
const ReportDialog = lazy(() => import('../../features/reports/report-dialog'));

export function HostLinks(): ReactNode {
  const { t, i18n } = useTranslation();
  const { search } = useLocation();
  const pages = useSite()?.pages ?? [];
  return (
    <>
      {pages.map(({ name, title, titles }) => (
        <Link key={name} to={`/pages/${name}`} dir="auto" data-host>
          {titles[i18n.language] ?? title}
        </Link>
      ))}
      <Link replace to={{ search, hash: reportHash }} aria-haspopup="dialog">
        {t('reports.link')}
      </Link>
    </>
  );
}

export function Reporting(): ReactNode {
  if (useLocation().hash !== reportHash) return null;
  return (
    <CrashBarrier>
      <Suspense>
        <ReportDialog />
      </Suspense>
    </CrashBarrier>
  );
}

/** A screen reader tells only of a region that was there before its text. */
export function HostNotice(): ReactNode {
  const { data, failureCount } = useSiteQuery({ watching: true });
  return (
    <div aria-live="polite">
      {data?.notice && (
        <CrashBarrier>
          <Suspense>
            <Banner notice={data.notice} failures={failureCount} />
          </Suspense>
        </CrashBarrier>
      )}
    </div>
  );
}
