import { lazy, type ReactNode } from 'react';
import type { GameScreenProps } from '../../../play/use-table';
import { Alone } from './alone';

const RaceScreen = lazy(() => import('../race/race-screen'));

export default function GameScreen(props: GameScreenProps<'hashi'>): ReactNode {
  return props.loaded.seats.length > 1 ? <RaceScreen {...props} /> : <Alone {...props} />;
}
