import type { ReactNode } from 'react';
import { Navigate } from 'react-router';
import { Invitation } from '../../features/daily/invitation';
import { useChallenge } from '../../features/daily/use-challenge';
import { useGame } from '../../play/use-game';
import { Loaded } from '../../ui/loaded';
import DailyEnding from './daily-ending';

function Finished({ gameId, date }: { gameId: string; date: string }): ReactNode {
  const query = useGame(gameId);
  return <Loaded query={query}>{(game) => <DailyEnding game={game} date={date} />}</Loaded>;
}

export default function DailyPage(): ReactNode {
  const query = useChallenge();
  return (
    <Loaded query={query}>
      {(challenge) => {
        const { status, gameId, date } = challenge;
        if (gameId === null) return <Invitation challenge={challenge} />;
        if (status === 'over') return <Finished gameId={gameId} date={date} />;
        return <Navigate to={`/games/${gameId}`} replace />;
      }}
    </Loaded>
  );
}
