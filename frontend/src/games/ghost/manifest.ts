import { lazy } from 'react';
import type { Manifest } from '../../play/manifest';

export const ghost: Manifest<'ghost'> = {
  screen: lazy(() => import('./game-screen')),
  replay: lazy(() => import('./game-replay')),
  entrances: [
    {
      name: 'ghost',
      emblem:
        'M6 16C4-2 28-2 26 16l2 13-6-3-3 4-4-4-5 4-2-4-5 2ZM12.5 12v2M19.5 12v2M14 19q2 2 4 0',
      page: lazy(() => import('./start-page')),
    },
  ],
  puzzle: lazy(() => import('./puzzle')),
  rules: { path: 'ghost/rules', page: lazy(() => import('./rules-page')) },
  roomForm: () => import('./room-form'),
};
