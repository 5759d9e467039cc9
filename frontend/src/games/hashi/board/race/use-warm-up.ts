import type { GameKind } from '@reverse-hangman/shared/games/registry';
import { useEffect } from 'react';

/** Fetches the board's code while a player waits for a race, whose countdown waits for nobody. */
export function useWarmUp(kind: GameKind): void {
  useEffect(() => {
    if (kind === 'hashi') import('./race-board').catch(() => undefined);
  }, [kind]);
}
