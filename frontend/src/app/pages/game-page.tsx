import type { Game, GameOf } from '@reverse-hangman/shared/contracts/game';
import type { GameKind } from '@reverse-hangman/shared/games/registry';
import { createElement, lazy, Suspense, useState, type ReactNode } from 'react';
import type { GameScreenProps } from '../../play/use-table';
import { manifests } from '../games';
import { RoutedGame } from './routed-game';

const LiveGame = lazy(() => import('./live-game'));
const TimedGame = lazy(() => import('./timed-game'));
const DailyEnding = lazy(() => import('./daily-ending'));

function GameScreen<Kind extends GameKind>(props: GameScreenProps<Kind>): ReactNode {
  return createElement(manifests[props.loaded.kind].screen, props);
}

const isLive = ({ opponent, status, yourSeats }: Game): boolean =>
  opponent === 'online' || (status === 'playing' && yourSeats.length === 0);

function OpenGame({ game }: { game: Game }): ReactNode {
  // Settled on arrival, so that the screen is not mounted anew when the game ends.
  const [live] = useState(isLive(game));
  const ending = game.daily && <DailyEnding game={game} date={game.daily} />;
  // The server guarantees that a game's settings and view are those of its kind.
  const screen = <GameScreen loaded={game as GameOf<GameKind>} ending={ending} />;
  if (live) return <LiveGame game={game}>{screen}</LiveGame>;
  return (
    <>
      {screen}
      <Suspense>{game.deadline !== null && <TimedGame game={game} />}</Suspense>
    </>
  );
}

export function GamePage(): ReactNode {
  return <RoutedGame>{(game) => <OpenGame key={game.id} game={game} />}</RoutedGame>;
}
