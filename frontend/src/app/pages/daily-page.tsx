import { dailyKinds } from '@reverse-hangman/shared/games/daily';
import type { ReactNode } from 'react';
import { Navigate } from 'react-router';
import { Invitation } from '../../features/daily/invitation';
import { useChallenge } from '../../features/daily/use-challenge';
import { Poster } from '../../games/hashi/start/poster';
import { KindSwitch, useKind } from '../../play/kind-options';
import { useGame } from '../../play/use-game';
import { Loaded } from '../../ui/loaded';
import { Mascot } from '../../ui/mascot';
import DailyEnding from './daily-ending';
import styles from './daily-page.module.css';

function Finished({ gameId, date }: { gameId: string; date: string }): ReactNode {
  const query = useGame(gameId);
  return <Loaded query={query}>{(game) => <DailyEnding game={game} date={date} />}</Loaded>;
}

export default function DailyPage(): ReactNode {
  const query = useChallenge(useKind(dailyKinds));
  return (
    <>
      <div className={styles.tabs}>
        <KindSwitch kinds={dailyKinds} />
      </div>
      <Loaded query={query}>
        {(challenge) => {
          const { status, gameId, date } = challenge;
          if (gameId === null)
            return (
              <Invitation key={challenge.kind} challenge={challenge}>
                {challenge.kind === 'hashi' ? <Poster /> : <Mascot mood="waiting" />}
              </Invitation>
            );
          if (status === 'over') return <Finished gameId={gameId} date={date} />;
          return <Navigate to={`/games/${gameId}`} replace />;
        }}
      </Loaded>
    </>
  );
}
