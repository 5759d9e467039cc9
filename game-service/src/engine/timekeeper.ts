import type { Logger } from '@reverse-hangman/shared/node/logger';
import type { OneAtATime } from '../one-at-a-time';
import { wakeTimeOf, type Clock, type GameStore, type StoredGame } from '../store/store';
import type { Computer } from './computer';
import type { Referee } from './referee';

/** Acts on stored timers: clocks that run out, and the computer's paced moves. */
export interface Timekeeper {
  /** Sets to work on all that is due. One slow game holds up no other. */
  tick(): Promise<void>;
  /** For a caller whose turn in the game's line it is: enforces a deadline that has passed. */
  enforceDeadline(game: StoredGame): Promise<StoredGame | null>;
  /** Resolves when the work under way is done. */
  settled(): Promise<void>;
}

export interface TimekeeperParts {
  store: GameStore;
  referee: Referee;
  computer: Computer;
  inOrder: OneAtATime;
  now: () => number;
  logger: Logger;
}

/** A gap this long between ticks means that the server was away, as a laptop is when it sleeps. */
const outageMs = 5000;

/** The time that players need to find their way back after an outage. */
const returnMs = 5000;

const computerRetryMs = 3000;

export function createTimekeeper({
  store,
  referee,
  computer,
  inOrder,
  now,
  logger,
}: TimekeeperParts): Timekeeper {
  const underWay = new Map<string, Promise<unknown>>();
  let lastTick = now();
  let awakeSince = lastTick;

  const ranOutInOutage = ({ since, deadline }: Clock): boolean =>
    since < awakeSince && deadline < awakeSince + returnMs;

  function noteTime(): void {
    if (now() - lastTick > outageMs) awakeSince = now();
    lastTick = now();
  }

  async function enforceDeadline(game: StoredGame): Promise<StoredGame | null> {
    noteTime();
    if (!game.clock || game.clock.deadline > now()) return game;
    if (ranOutInOutage(game.clock)) return referee.restartClock(game);
    try {
      return await referee.timeOut(game, (seat) => computer.consider(game, seat, 'medium'));
    } catch (error) {
      logger.warn({ err: error, gameId: game.id }, 'The server could not move for a late seat');
      return referee.restartClock(game);
    }
  }

  async function attend(id: string): Promise<unknown> {
    const game = await store.load(id);
    if (!game || (wakeTimeOf(game) ?? Infinity) > now()) return null;
    if (game.computerAt !== null) {
      return (
        (await computer.move(game)) ?? referee.amend(game, { computerAt: now() + computerRetryMs })
      );
    }
    return enforceDeadline(game);
  }

  return {
    enforceDeadline,
    async tick() {
      noteTime();
      for (const id of await store.due(now())) {
        if (underWay.has(id)) continue;
        const work = inOrder(id, () => attend(id))
          .catch((error: unknown) => logger.error({ err: error, gameId: id }, 'A timer failed'))
          .finally(() => underWay.delete(id));
        underWay.set(id, work);
      }
    },
    async settled() {
      await Promise.all(underWay.values());
    },
  };
}
