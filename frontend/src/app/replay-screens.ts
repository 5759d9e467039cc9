import type { GameKind } from '@reverse-hangman/shared/games/registry';
import { lazy, type FunctionComponent } from 'react';
import type { ReplayScreenProps } from '../replay/frames';

/** Each kind of game with the screen that replays it. */
export const replayScreens: { [Kind in GameKind]: FunctionComponent<ReplayScreenProps<Kind>> } = {
  'reverse-hangman': lazy(() => import('../features/reverse-hangman/replay/match-replay')),
  hangman: lazy(() => import('../features/hangman/replay/game-replay')),
  ghost: lazy(() => import('../features/ghost/replay/game-replay')),
  hashi: lazy(() => import('../features/hashi/replay/game-replay')),
  'rock-paper-scissors': lazy(() => import('../features/showdown/showdown-replay')),
  'odds-and-evens': lazy(() => import('../features/showdown/showdown-replay')),
};
