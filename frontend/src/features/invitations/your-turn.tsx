import { lazy, Suspense, type ReactNode } from 'react';
import { usePlayer } from '../../platform/api/use-connection';
import { useMyInvitations } from '../../play/slow/invitations';
import { useWaitingGames } from '../../play/slow/use-waiting-games';

const List = lazy(() => import('./your-turn-list'));

/** The slow games and the invitations that wait for the reader. Nothing is loaded if none do. */
export function YourTurn(): ReactNode {
  const playerId = usePlayer()?.id;
  const games = useWaitingGames() ?? [];
  const received = useMyInvitations().data?.filter(({ to }) => to?.id === playerId) ?? [];
  if (games.length + received.length === 0) return null;
  return (
    <Suspense>
      <List games={games} received={received} />
    </Suspense>
  );
}
