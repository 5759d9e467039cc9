import { codeOf } from '@reverse-hangman/shared/client/retry';
import type { Game, GameOf } from '@reverse-hangman/shared/contracts/game';
import type { GameKind } from '@reverse-hangman/shared/games/registry';
import { createElement, lazy, Suspense, useDeferredValue, useState, type ReactNode } from 'react';
import { Navigate, useParams } from 'react-router';
import { isDailyRefusal } from '../../play/challenges/board';
import { isOnDevice } from '../../play/device/kept';
import { useGame } from '../../play/use-game';
import type { GameScreenProps } from '../../play/use-table';
import { Loaded, Loading } from '../../ui/notices';
import { manifests } from '../games';
import { NotFoundPage } from './not-found-page';

const Withheld = lazy(() => import('../../features/daily/withheld'));
const OthersBoard = lazy(() => import('../../play/challenges/turned-away'));

/** The game that the URL names, or else why it cannot be shown. */
export function RoutedGame({ children }: { children: (game: Game) => ReactNode }): ReactNode {
  const { id = '' } = useParams();
  const query = useGame(id);
  // Deferred, so that a screen whose code is late does not bring up a fallback, which would linger.
  const isAwaited = useDeferredValue(query.data === undefined);
  const problem = codeOf(query.error);
  if (problem === 'not-found' || problem === 'invalid-request') return <NotFoundPage />;
  if (problem === 'forbidden') return isDailyRefusal(query.error) ? <Withheld /> : <OthersBoard />;
  return <Loaded query={query}>{(game) => (isAwaited ? <Loading /> : children(game))}</Loaded>;
}

const LiveGame = lazy(() => import('./live-game'));
const OnDevice = lazy(() => import('../../play/device/on-device'));
const TimedGame = lazy(() => import('./timed-game'));
const DailyEnding = lazy(() => import('../../features/daily/daily-ending'));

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
  // Until a party has seen its word, a board is played in the room's page.
  if (game.challenge?.sealed && game.challenge.roomCode)
    return <Navigate replace to={`/rooms/${game.challenge.roomCode}`} />;
  if (live) return <LiveGame game={game}>{screen}</LiveGame>;
  return (
    <>
      {screen}
      <Suspense>{game.deadline !== null && <TimedGame game={game} />}</Suspense>
    </>
  );
}

export function GamePage(): ReactNode {
  const { id = '' } = useParams();
  const page = <RoutedGame>{(game) => <OpenGame key={game.id} game={game} />}</RoutedGame>;
  return isOnDevice({ id }) ? <OnDevice>{page}</OnDevice> : page;
}
