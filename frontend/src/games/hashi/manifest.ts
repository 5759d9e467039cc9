import { lazy } from 'react';
import type { Manifest } from '../../play/manifest';

export const hashi: Manifest<'hashi'> = {
  screen: lazy(() => import('./game/game-screen')),
  replay: lazy(() => import('./replay/game-replay')),
  entrances: [
    {
      name: 'hashi',
      emblem:
        'M7 2C0 2 0 12 7 12s7-10 0-10M25 2c-7 0-7 10 0 10s7-10 0-10M25 20c-7 0-7 10 0 10s7-10 0-10M12.5 5h7M12.5 9h7M25 12v8',
      page: lazy(() => import('./start/start-page')),
    },
  ],
  rules: { path: 'hashi/rules', page: lazy(() => import('./rules-page')) },
  pages: {
    'hashi/board/*': lazy(() => import('./start/shared-board-page')),
    'hashi/print': lazy(() => import('./print-page')),
  },
  roomForm: () => import('./room-form'),
  // A race's countdown waits for nobody.
  preload: () => import('./race/race-board'),
  daily: {
    Poster: lazy(async () => ({ default: (await import('./start/poster')).Poster })),
    Ending: lazy(async () => ({ default: (await import('./start/poster')).Solution })),
  },
};
