import { codeOf } from '@reverse-hangman/shared/client/retry';
import type { Game, GameOf } from '@reverse-hangman/shared/contracts/game';
import type { GameKind } from '@reverse-hangman/shared/games/registry';
import { useEffect, useState, useSyncExternalStore, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useCue } from '../platform/sound';
import { useTitle } from '../ui/page';
import { seatToPlay } from './seats';
import { createTable, type Pacing, type TableActions, type TableState } from './table';
import { useSend } from './use-game';

/** Who waits for others may be in another tab, so the title and a sound call them back. */
export function useGameTitle(game: Game, page: string): void {
  const { t } = useTranslation();
  const called = game.opponent === 'online' && seatToPlay(game) !== undefined;
  useCue(String(called), called ? 'turn' : undefined);
  useTitle(called ? t('play.yourTurn', { page }) : page);
}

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
  pacing: Pacing<Kind>,
): Table<Kind> {
  const send = useSend(loaded);
  const [table] = useState(() =>
    createTable({
      game: loaded,
      pacing,
      async send(move, key, show) {
        try {
          await send(move, key, (states) => show(states as GameOf<Kind>[]));
        } catch (error) {
          // A teammate got there first, and the letter is played either way.
          const isRace = move.type === 'guess' && loaded.opponent === 'online';
          if (isRace && codeOf(error) === 'already-guessed') return;
          // A teammate's guess has ended a quick opening, as the board will show.
          if ('after' in move && codeOf(error) === 'turn-over') return;
          throw error;
        }
      },
    }),
  );
  useEffect(() => table.receive(loaded), [table, loaded]);

  return { ...useSyncExternalStore(table.subscribe, table.getState), ...table.actions };
}
