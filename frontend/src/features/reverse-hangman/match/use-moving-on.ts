import { useEffect, useEffectEvent } from 'react';
import { seatToPlay } from '../../../play/seats';
import type { Match } from './match';

const readingMs = 6000;

/** Whether the next turn runs while a round's end is still up. */
export const goesOnMeanwhile = (game: Match): boolean =>
  game.opponent === 'online' && game.status === 'playing';

/** Leaves a round's end by itself, at a small cost to the player whose clock is running. */
export function useMovingOn(game: Match, goOn: () => void): void {
  const onTime = useEffectEvent(goOn);
  const affordableMs = seatToPlay(game) === undefined ? Infinity : game.settings.moveSeconds * 150;
  const delay = goesOnMeanwhile(game) ? Math.min(readingMs, affordableMs) : null;

  useEffect(() => {
    if (delay === null) return undefined;
    const timer = setTimeout(() => onTime(), delay);
    return () => clearTimeout(timer);
  }, [delay]);
}
