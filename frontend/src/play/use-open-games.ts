import type { Game } from '@reverse-hangman/shared/contracts/game';
import { usePlayer } from '../platform/api/use-connection';
import { usePages, type Pages } from '../platform/api/use-pages';

/** Idle for a visitor who has never played. */
export function useOpenGames(): Pages<Game> {
  const player = usePlayer()?.id;
  return usePages(['open-games', player], (api, query) => api('GET /games', { query }), {
    enabled: player !== undefined,
  });
}
