// What the host adds to every page.
import { lazy, Suspense, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { useSite, useSiteQuery } from '../../platform/api/use-site';
import { CrashBarrier } from './crash';

const Banner = lazy(() => import('../../features/host/banner'));

export function HostLinks(): ReactNode {
  const { language } = useTranslation().i18n;
  return useSite()?.pages.map(({ name, title, titles }) => (
    <Link key={name} to={`/pages/${name}`} dir="auto" data-host>
      {titles[language] ?? title}
    </Link>
  ));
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
