import type { GameKind } from '@reverse-hangman/shared/games/registry';
import { lazy, type FunctionComponent } from 'react';
import type { GameScreenProps } from '../play/use-table';

/** Each kind of game with its screen, which is fetched when such a game is opened. */
export const gameScreens: { [Kind in GameKind]: FunctionComponent<GameScreenProps<Kind>> } = {
  'reverse-hangman': lazy(() => import('../features/reverse-hangman/match/match-screen')),
  hangman: lazy(() => import('../features/hangman/game/game-screen')),
  ghost: lazy(() => import('../features/ghost/game/game-screen')),
  hashi: lazy(() => import('../features/hashi/game/game-screen')),
  'rock-paper-scissors': lazy(() => import('../features/showdown/showdown-screen')),
  'odds-and-evens': lazy(() => import('../features/showdown/showdown-screen')),
};
