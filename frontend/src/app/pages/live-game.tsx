import type { Game } from '@reverse-hangman/shared/contracts/game';
import type { ReactNode } from 'react';
import { AfterRanked } from '../../features/ranked/after-ranked';
import { AfterMatch, LeftOut, useGameRoom } from '../../features/rooms/in-game';
import { Bar, Clock } from '../../play/online/bar';
import { LostNotice } from '../../play/online/lost-notice';
import { Overlay } from '../../play/online/overlay';
import { useLiveGame } from '../../play/online/use-live-game';
import { OnlineContext } from '../../play/stage';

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
