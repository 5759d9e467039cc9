import type { Game } from '@reverse-hangman/shared/contracts/game';
import type { ReactNode } from 'react';
import { LostNotice } from '../../play/online/lost-notice';
import { useLiveGame } from '../../play/online/use-live-game';

/**
 * While a game has a deadline it moves on by itself, even against the computer. At other times the
 * computer's moves come with an answer, to be paced, and a socket would show them all at once.
 */
export default function TimedGame({ game }: { game: Game }): ReactNode {
  useLiveGame(game);
  return <LostNotice />;
}
