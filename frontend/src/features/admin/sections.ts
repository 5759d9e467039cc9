import { lazy } from 'react';

/** In the order of their tabs. Each is at `/admin/<name>`, and has the text `admin.sections.<name>`. */
export const sections = [
  { name: 'overview', page: lazy(() => import('./overview/overview')) },
  { name: 'reports', page: lazy(() => import('./reports/reports')) },
  { name: 'accounts', page: lazy(() => import('./accounts/accounts')) },
  { name: 'things', page: lazy(() => import('./things/things')) },
  { name: 'words', page: lazy(() => import('./words/words')) },
  { name: 'notice', page: lazy(() => import('./notice/notice')) },
  { name: 'sign-up', page: lazy(() => import('./sign-up/sign-up')) },
  { name: 'log', page: lazy(() => import('./log/log')) },
] as const;
