import type { Game } from '@reverse-hangman/shared/contracts/game';
import { lazy, useDeferredValue, type ReactNode } from 'react';
import { useParams } from 'react-router';
import { codeOf } from '../../platform/api/problems';
import { useGame } from '../../play/use-game';
import { Loaded } from '../../ui/loaded';
import { Loading } from '../../ui/notices';
import { NotFoundPage } from './not-found-page';

const Withheld = lazy(() => import('../../features/daily/withheld'));

/** The game that the URL names, or else why it cannot be shown. */
export function RoutedGame({ children }: { children: (game: Game) => ReactNode }): ReactNode {
  const { id = '' } = useParams();
  const query = useGame(id);
  // Deferred, so that a screen whose code is late does not bring up a fallback, which would linger.
  const isAwaited = useDeferredValue(query.data === undefined);
  const problem = codeOf(query.error);
  if (problem === 'not-found' || problem === 'invalid-request') return <NotFoundPage />;
  if (problem === 'forbidden') return <Withheld />;
  return <Loaded query={query}>{(game) => (isAwaited ? <Loading /> : children(game))}</Loaded>;
}
