import { movesToChoose } from '@reverse-hangman/shared/games/reverse-hangman/terms';
import { useEffect, useEffectEvent } from 'react';
import { seatToPlay } from '../../../play/seats';
import type { Match } from './match';

const readingMs = 6000;
const affordableShare = 0.15;

/** Whether the next turn runs while a round's end is still up. */
export const goesOnMeanwhile = (game: Match): boolean =>
  game.opponent === 'online' && game.status === 'playing';

/** Leaves a round's end by itself, at a small cost to the player whose clock is running. */
export function useMovingOn(game: Match, goOn: () => void): void {
  const onTime = useEffectEvent(goOn);
  const clockMs =
    game.settings.moveSeconds * 1000 * (game.view.phase === 'choosing' ? movesToChoose : 1);
  const affordableMs = seatToPlay(game) === undefined ? Infinity : clockMs * affordableShare;
  const delay = goesOnMeanwhile(game) ? Math.min(readingMs, affordableMs) : null;

  useEffect(() => {
    if (delay === null) return undefined;
    const timer = setTimeout(() => onTime(), delay);
    return () => clearTimeout(timer);
  }, [delay]);
}
