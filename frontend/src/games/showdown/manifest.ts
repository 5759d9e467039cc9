import { lazy } from 'react';
import type { Manifest } from '../../play/manifest';
import type { ShowdownKind } from './narration';

export const showdown: Manifest<ShowdownKind> = {
  screen: lazy(() => import('./showdown-screen')),
  replay: lazy(() => import('./showdown-replay')),
};
