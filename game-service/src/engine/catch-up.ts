import type { CatchUp } from '../live/channel';
import type { GameStore } from '../store/store';
import type { Audience } from './audience';
import type { Computer } from './computer';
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
    const playerIds = game.seats.flatMap((team) => team.players.map((player) => player.id));
    return [
      { type: 'changed', game },
      { type: 'presence', ...(await audience.of(id, playerIds)) },
    ];
  };

/** Two replicas may work on one reply. The one that is overtaken goes on from the other's move. */
export function catchingUp(computer: Computer, store: GameStore): Computer {
  const reply: Computer['reply'] = async (start) => {
    const made = await computer.reply(start);
    const latest = replyDue(made.game) && (await store.load(start.id));
    if (!latest || latest.revision <= made.game.revision) return made;
    const rest = await reply(latest);
    return { game: rest.game, steps: [...made.steps, made.game, ...rest.steps] };
  };
  return { ...computer, reply };
}
