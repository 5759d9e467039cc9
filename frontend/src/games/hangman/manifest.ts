import { lazy } from 'react';
import type { Manifest } from '../../play/manifest';

export const hangman: Manifest<'hangman'> = {
  screen: lazy(() => import('./game-screen')),
  replay: lazy(() => import('./game-replay')),
  entrances: [
    {
      name: 'hangman',
      emblem:
        'M3 30h13M8 30 8.5 3h15v5M8.5 9l6-6M23.5 8c-5 0-5 7 0 7s5-7 0-7M23.5 15v8l-4 6m4-6 4 6M19 19h9',
      page: lazy(() => import('./start/start-page')),
    },
    {
      name: 'villain',
      emblem:
        'M5 13q11 2 22 0M10 13 9 2q7-1 14 0l-1 11M9 14c-2 21 16 21 14 0M12 17l2.5 1.5M20 17l-2.5 1.5M16 23q-8 4-11-2M16 23q8 4 11-2',
      page: lazy(() => import('./start/villain-page')),
    },
  ],
  rules: { path: 'hangman/rules', page: lazy(() => import('./rules-page')) },
  roomForm: () => import('./room-form'),
};
