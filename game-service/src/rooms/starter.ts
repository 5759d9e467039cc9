import { isDeepStrictEqual } from 'node:util';
import type { Team } from '@reverse-hangman/shared/contracts/game';
import type { Table } from '../engine/new-game';
import type { Engine } from '../engine/engine';
import { oneAtATime } from '../one-at-a-time';
import type { RoomKeeper } from './keeper';
import { isRematchDue, rematchLineUp } from './line-up';
import type { StoredRoom } from './room';

/** The seats of the game that a room is to begin, or null if it is to begin none. It may throw. */
type Plan = (room: StoredRoom) => Team[] | null;

/** Begins the games of rooms. Each call gives the room as it is afterwards. */
export interface Starter {
  start(code: string, plan: Plan): Promise<StoredRoom>;
  /** If the game cannot be made, the wishes for it are dropped: asking again says why. */
  rematchIfDue(room: StoredRoom): Promise<StoredRoom>;
}

const overtaken = new Error('The room changed while its game was being made.');

function tableFor(room: StoredRoom, plan: Plan): Table | null {
  const { kind, settings, code, visibility, passwordHash } = room;
  const listed = visibility === 'public' && passwordHash === null;
  const origin = { type: 'room', id: code };
  const seats = plan(room);
  return seats && { kind, settings, opponent: 'online', origin, listed, seats };
}

export function createStarter(keeper: RoomKeeper, engine: Engine, now: () => number): Starter {
  const inOrder = oneAtATime();

  /**
   * Making a game takes time, in which players come and go. So it is stored only if the room would
   * still begin the same one, and the room is held from that check until it follows the game.
   */
  async function attempt(code: string, plan: Plan): Promise<StoredRoom> {
    const room = await keeper.current(code);
    const table = tableFor(room, plan);
    if (!table) return room;
    try {
      await engine.start(table, async (gameId) => {
        await keeper.change(code, (latest) => {
          if (!isDeepStrictEqual(tableFor(latest, plan), table)) throw overtaken;
          return { ...latest, starting: { gameId, since: now() } };
        });
      });
    } catch (error) {
      if (error === overtaken) return attempt(code, plan);
      throw error;
    }
    return keeper.current(code);
  }

  const start: Starter['start'] = (code, plan) => inOrder(code, () => attempt(code, plan));
  const rematch: Plan = (room) => (isRematchDue(room, now()) ? rematchLineUp(room) : null);

  return {
    start,
    async rematchIfDue(room) {
      if (!isRematchDue(room, now())) return room;
      try {
        return await start(room.code, rematch);
      } catch (error) {
        await keeper.change(room.code, (latest) => ({ ...latest, rematch: [] }));
        throw error;
      }
    },
  };
}
