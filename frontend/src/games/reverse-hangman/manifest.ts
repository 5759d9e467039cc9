import { lazy } from 'react';
import { preloadable } from '../../platform/preloadable';
import type { Manifest } from '../../play/manifest';
import { Poster } from './board/drawing';

export const MatchScreen = preloadable(() => import('./match/match-screen'));

/** Its entrance is the home page. */
export const reverseHangman: Manifest<'reverse-hangman'> = {
  screen: MatchScreen,
  replay: lazy(() => import('./replay/match-replay')),
  puzzle: lazy(() => import('./puzzle')),
  rules: { path: 'rules', page: lazy(() => import('./rules-page')) },
  pages: { tutorial: lazy(() => import('./tutorial/tutorial')) },
  roomForm: () => import('./room-form'),
  daily: {
    Poster,
    Ending: lazy(async () => ({ default: (await import('./board/outcome')).OnlyRound })),
  },
};
