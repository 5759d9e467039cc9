import { limits } from '@reverse-hangman/shared/limits';
import type { NavigateOptions } from 'react-router';
import { useStart, type Starter } from '../../../play/use-start-game';

/** Goes to the player's unfinished game alone on the board with that ID, or else to a new one. */
export const useStartBoard = (options?: NavigateOptions): Starter<string> =>
  useStart(async (api, boardId: string, key) => {
    const { items } = await api('GET /games', { query: { limit: limits.pageSize } });
    const game =
      items.find(({ opponent, view }) => opponent === 'none' && view.boardId === boardId) ??
      (await api('POST /games', {
        body: { kind: 'hashi', opponent: 'none', settings: { boardId } },
        key,
      }));
    return `/games/${game.id}`;
  }, options);
