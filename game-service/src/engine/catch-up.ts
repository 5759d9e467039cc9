import type { CatchUp } from '../live/channel';
import { playerIdsOf, type GameStore } from '../store/store';
import type { Audience } from './audience';
import type { GameEvent } from './events';
import { replyDue } from './pace';
import type { Timekeeper } from './timekeeper';

/** Longer than the computer may think, so the replica that owed this reply has given up or died. */
const abandonedAfterMs = 6000;

/** How a watched game stands. */
export const gameCatchUp =
  (
    store: GameStore,
    audience: Audience,
    timekeeper: Timekeeper,
    now: () => number,
  ): CatchUp<GameEvent> =>
  async (id) => {
    const game = await store.load(id);
    if (!game) return [];
    if (replyDue(game) && now() - game.updatedAt > abandonedAfterMs) timekeeper.resume(id);
    return [
      { type: 'changed', game },
      { type: 'presence', ...(await audience.of(id, playerIdsOf(game))) },
    ];
  };
