import type { Game } from '@reverse-hangman/shared/contracts/game';
import type { ReactNode } from 'react';
import { AfterInvitation } from '../../features/invitations/after-invitation';
import { AfterRanked } from '../../features/ranked/after-ranked';
import { AfterMatch, LeftOut, useGameRoom } from '../../features/rooms/in-game';
import { InTournament } from '../../features/tournaments/in-game';
import { Bar, Clock } from '../../play/online/bar';
import { LostNotice } from '../../play/online/lost-notice';
import { Overlay } from '../../play/online/overlay';
import { useLiveGame } from '../../play/online/use-live-game';
import { isSlowPlayer, needsYou, seatToPlay } from '../../play/seats';
import { TurnNote } from '../../play/slow/turn-note';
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
  // In a slow game, being away is no news.
  const presence = game.days === null ? company.presence : undefined;
  const isTurnDone = isSlowPlayer(game) && needsYou(game) && seatToPlay(game) === undefined;
  const wasInvited = game.days !== null || game.invitationId !== null;
  const waysOn = wasInvited ? <AfterInvitation game={game} /> : undefined;

  return (
    <OnlineContext
      value={{
        bar: game.opponent === 'online' && <Bar game={game} presence={presence} />,
        clock: game.opponent === 'online' && <Clock game={game} />,
        connected: game.opponent === 'online' ? presence?.connected : undefined,
        note: isTurnDone && <TurnNote game={game} />,
        overlay: (
          <>
            <Overlay game={game} {...company} />
            {room?.gameId === game.id && <LeftOut key={game.id} room={room} />}
          </>
        ),
        afterwards: game.ranked ? (
          <AfterRanked game={game}>{waysOn}</AfterRanked>
        ) : (
          (waysOn ?? <AfterMatch game={game} room={room} />)
        ),
      }}
    >
      <InTournament game={game}>{children}</InTournament>
      <LostNotice />
    </OnlineContext>
  );
}
