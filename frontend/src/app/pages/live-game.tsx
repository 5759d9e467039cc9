import type { Game } from '@reverse-hangman/shared/contracts/game';
import type { ReactNode } from 'react';
import { AfterRanked } from '../../features/ranked/after-ranked';
import { AfterMatch } from '../../features/rooms/after-match';
import { LeftOut } from '../../features/rooms/left-out';
import { useGameRoom } from '../../features/rooms/use-game-room';
import { LostNotice } from '../../platform/live/lost-notice';
import { Bar } from '../../play/online/bar';
import { Clock } from '../../play/online/clock';
import { Overlay } from '../../play/online/overlay';
import { useLiveGame } from '../../play/online/use-live-game';
import { OnlineContext } from '../../play/online';

interface LiveGameProps {
  game: Game;
  /** The game's own screen. */
  children: ReactNode;
}

/** Any game in which moves are made elsewhere: an online one, or one that is being watched. */
export default function LiveGame({ game, children }: LiveGameProps): ReactNode {
  const company = useLiveGame(game);
  const room = useGameRoom(game);

  return (
    <OnlineContext
      value={{
        bar: game.opponent === 'online' && <Bar game={game} presence={company.presence} />,
        clock: game.opponent === 'online' && <Clock game={game} />,
        connected: game.opponent === 'online' ? company.presence?.connected : undefined,
        overlay: (
          <>
            <Overlay game={game} {...company} />
            {room?.gameId === game.id && <LeftOut key={game.id} room={room} />}
          </>
        ),
        afterwards: game.ranked ? (
          <AfterRanked game={game} />
        ) : (
          <AfterMatch game={game} room={room} />
        ),
      }}
    >
      {children}
      <LostNotice />
    </OnlineContext>
  );
}
