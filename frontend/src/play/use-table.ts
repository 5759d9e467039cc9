import type { GameOf } from '@reverse-hangman/shared/contracts/game';
import type { GameKind } from '@reverse-hangman/shared/games/registry';
import { useEffect, useState, useSyncExternalStore, type ReactNode } from 'react';
import { codeOf } from '../platform/api/problems';
import { createTable, type Rhythm, type TableActions, type TableState } from './table';
import { useSend } from './use-game';

export type Table<Kind extends GameKind> = TableState<Kind> & TableActions<Kind>;

/** What the screen of each kind of game is given: the game as it was last loaded. */
export interface GameScreenProps<Kind extends GameKind> {
  loaded: GameOf<Kind>;
  /** Takes the place of the screen with the final score. */
  ending?: ReactNode;
}

/** Bound to the first game it is given: key the component by the game's id. */
export function useTable<Kind extends GameKind>(
  loaded: GameOf<Kind>,
  rhythm: Rhythm<Kind>,
): Table<Kind> {
  const send = useSend(loaded);
  const [table] = useState(() =>
    createTable({
      game: loaded,
      rhythm,
      async send(move, key) {
        try {
          return (await send(move, key)) as GameOf<Kind>[];
        } catch (error) {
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
