import { dailyKinds, type DailyKind } from '@reverse-hangman/shared/games/daily';
import type { ReactNode } from 'react';
import { Navigate } from 'react-router';
import { Invitation } from '../../features/daily/invitation';
import { useChallenge } from '../../features/daily/use-challenge';
import { Poster } from '../../features/hashi/start/poster';
import { KindSwitch, useKind } from '../../play/kind-options';
import { useGame } from '../../play/use-game';
import { Loaded } from '../../ui/loaded';
import { Mascot } from '../../ui/mascot';
import DailyEnding from './daily-ending';

const pictures: Record<DailyKind, ReactNode> = {
  'reverse-hangman': <Mascot mood="waiting" />,
  hashi: <Poster />,
};

function Finished({ gameId, date }: { gameId: string; date: string }): ReactNode {
  const query = useGame(gameId);
  return <Loaded query={query}>{(game) => <DailyEnding game={game} date={date} />}</Loaded>;
}

export default function DailyPage(): ReactNode {
  const query = useChallenge(useKind(dailyKinds));
  return (
    <>
      <KindSwitch kinds={dailyKinds} />
      <Loaded query={query}>
        {(challenge) => {
          const { status, gameId, date } = challenge;
          if (gameId === null)
            return (
              <Invitation key={challenge.kind} challenge={challenge}>
                {pictures[challenge.kind]}
              </Invitation>
            );
          if (status === 'over') return <Finished gameId={gameId} date={date} />;
          return <Navigate to={`/games/${gameId}`} replace />;
        }}
      </Loaded>
    </>
  );
}
