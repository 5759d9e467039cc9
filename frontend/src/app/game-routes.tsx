import { hasTrait } from '@reverse-hangman/shared/games/traits';
import { lazy } from 'react';
import { Route } from 'react-router';
import { DailyEntry } from '../features/daily/daily-entry';
import { entrances, games, rulesPages } from './games';

const RulesFrame = lazy(() => import('./pages/rules-frame'));

/** The pages that the games bring with them. */
export const gameRoutes = (
  <>
    {entrances.map(({ kind, name, page: Page }) => (
      <Route
        key={name}
        path={name}
        element={<Page daily={hasTrait(kind, 'daily') && <DailyEntry kind={kind} />} />}
      />
    ))}
    {games
      .flatMap(({ pages = {} }) => Object.entries(pages))
      .map(([path, Page]) => (
        <Route key={path} path={path} element={<Page />} />
      ))}
    <Route element={<RulesFrame />}>
      {rulesPages.map(({ path, page: Page }) => (
        <Route key={path} path={path} element={<Page />} />
      ))}
    </Route>
  </>
);
