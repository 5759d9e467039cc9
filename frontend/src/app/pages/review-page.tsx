import type { Game } from '@reverse-hangman/shared/contracts/game';
import type { ReactNode } from 'react';
import { useGameRoom } from '../../features/rooms/in-game';
import { Review } from '../../games/reverse-hangman/coach/review';
import { RoutedGame } from './game-page';

/** Who reads the review keeps their place in the room, and is taken along to its next game. */
function StayInRoom({ game }: { game: Game }): ReactNode {
  useGameRoom(game);
  return null;
}

export default function ReviewPage(): ReactNode {
  return (
    <RoutedGame>
      {(game) => (
        <>
          <Review game={game} />
          {game.result && game.roomCode && game.yourSeats.length > 0 && <StayInRoom game={game} />}
        </>
      )}
    </RoutedGame>
  );
}
