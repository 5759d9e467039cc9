import type { GameOf } from '@reverse-hangman/shared/contracts/game';
import type { GameKind } from '@reverse-hangman/shared/contracts/games/registry';
import { createElement, type ReactNode } from 'react';
import { useParams } from 'react-router';
import { codeOf } from '../../api/problems';
import { useGame } from '../../play/use-game';
import type { GameScreenProps } from '../../play/use-table';
import { Loaded } from '../../ui/loaded';
import { gameScreens } from '../game-screens';
import { NotFoundPage } from './not-found-page';

function GameScreen<Kind extends GameKind>({ loaded }: GameScreenProps<Kind>): ReactNode {
  return createElement(gameScreens[loaded.kind], { loaded });
}

export function GamePage(): ReactNode {
  const { id = '' } = useParams();
  const query = useGame(id);
  if (['not-found', 'invalid-request'].includes(codeOf(query.error))) return <NotFoundPage />;

  // The server guarantees that a game's settings and view are those of its kind.
  return (
    <Loaded query={query}>
      {(game) => <GameScreen key={game.id} loaded={game as GameOf<GameKind>} />}
    </Loaded>
  );
}
