import type { Game, GameOf } from '@reverse-hangman/shared/contracts/game';
import type { GameKind } from '@reverse-hangman/shared/games/registry';
import { useQueryClient } from '@tanstack/react-query';
import { useEffect, useState, useSyncExternalStore, type ReactNode } from 'react';
import { codeOf } from '../platform/api/problems';
import { useConnection } from '../platform/api/use-connection';
import { afterAnswer } from '../platform/api/versions';
import { createTable, type Rhythm, type TableActions, type TableState } from './table';
import { gameKey } from './use-game';

export type Table<Kind extends GameKind> = TableState<Kind> & TableActions<Kind>;

/** What the screen of each kind of game is given: the game as it was last loaded. */
export interface GameScreenProps<Kind extends GameKind> {
  loaded: GameOf<Kind>;
  /** Takes the place of the screen with the final score. */
  ending?: ReactNode;
}

/** Refusals which mean that the game went on elsewhere, such as in another tab. */
const outOfDate = new Set([
  'turn-over',
  'wrong-phase',
  'not-your-turn',
  'already-guessed',
  'not-found',
]);

/** Bound to the first game it is given: key the component by the game's id. */
export function useTable<Kind extends GameKind>(
  loaded: GameOf<Kind>,
  rhythm: Rhythm<Kind>,
): Table<Kind> {
  const { call } = useConnection();
  const queries = useQueryClient();

  const [table] = useState(() =>
    createTable({
      game: loaded,
      rhythm,
      async send(move, key) {
        const queryKey = gameKey(loaded.id);
        try {
          const { steps = [], ...game } = await call((api) =>
            api('POST /games/:id/moves', {
              id: loaded.id,
              body: move,
              key,
              query: { steps: true },
            }),
          );
          queries.setQueryData<Game>(queryKey, (known) => afterAnswer(known, game));
          return [...steps, game] as GameOf<Kind>[];
        } catch (error) {
          if (outOfDate.has(codeOf(error))) await queries.invalidateQueries({ queryKey });
          // A teammate got there first, and the letter is played either way.
          if (codeOf(error) === 'already-guessed' && loaded.opponent === 'online') return [];
          throw error;
        }
      },
    }),
  );
  useEffect(() => table.receive(loaded), [table, loaded]);

  return { ...useSyncExternalStore(table.subscribe, table.getState), ...table.actions };
}
