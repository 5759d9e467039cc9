import type { Game, GameOf } from '@reverse-hangman/shared/contracts/game';
import type { GameKind } from '@reverse-hangman/shared/contracts/games/registry';
import { createElement, lazy, useState, type ReactNode } from 'react';
import { useParams } from 'react-router';
import { codeOf } from '../../api/problems';
import { useGame } from '../../play/use-game';
import type { GameScreenProps } from '../../play/use-table';
import { Loaded } from '../../ui/loaded';
import { gameScreens } from '../game-screens';
import { NotFoundPage } from './not-found-page';

const LiveGame = lazy(() => import('./live-game'));

function GameScreen<Kind extends GameKind>({ loaded }: GameScreenProps<Kind>): ReactNode {
  return createElement(gameScreens[loaded.kind], { loaded });
}

const isLive = ({ opponent, status, yourSeats }: Game): boolean =>
  opponent === 'online' || (status === 'playing' && yourSeats.length === 0);

function OpenGame({ game }: { game: Game }): ReactNode {
  // Settled on arrival, so that the screen is not mounted anew when the game ends.
  const [live] = useState(isLive(game));
  // The server guarantees that a game's settings and view are those of its kind.
  const screen = <GameScreen loaded={game as GameOf<GameKind>} />;
  return live ? <LiveGame game={game}>{screen}</LiveGame> : screen;
}

export function GamePage(): ReactNode {
  const { id = '' } = useParams();
  const query = useGame(id);
  if (['not-found', 'invalid-request'].includes(codeOf(query.error))) return <NotFoundPage />;

  return <Loaded query={query}>{(game) => <OpenGame key={game.id} game={game} />}</Loaded>;
}
