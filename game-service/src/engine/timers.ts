import type { Seat } from '@reverse-hangman/shared/contracts/basics';
import type { Logger } from '@reverse-hangman/shared/node/logger';
import type { LastOutage } from '../live/uptime';
import type { OneAtATime } from '../one-at-a-time';
import type { GameStore, StoredGame } from '../store/store';
import type { ChooseMove } from './computer';
import type { Moves } from './moves';
import { computersToMove, type ComputerTurn } from './status';

/**
 * Acts on clocks that run out, and on the computer's paced moves. Their times are stored with the
 * game, so they outlive a restart, and any replica may act on them.
 */
export interface Timers {
  /** Starts on all that is due. One game that takes long holds up no other. */
  tick(): Promise<void>;
  /** Gives the game once its clock has been acted on. Null if there is no such game. */
  check(gameId: string): Promise<StoredGame | null>;
  /** Starts on a reply of the computer's that was cut short. */
  resume(gameId: string): void;
  /** Resolves when the work under way is done. */
  settled(): Promise<void>;
}

export interface TimersParts {
  store: GameStore;
  moves: Moves;
  chooseMove: ChooseMove;
  inOrder: OneAtATime;
  lastOutage: LastOutage;
  now: () => number;
  logger: Logger;
}

const computerRetryMs = 3000;

const gamesAtOnce = 50;

export function createTimers(parts: TimersParts): Timers {
  const { store, moves, chooseMove, inOrder, lastOutage, now, logger } = parts;
  const underWay = new Map<string, Promise<unknown>>();
  let madeUpUntil: number | null = null;

  /** Does the work for one of a game's timers, unless that is under way already. It never fails. */
  function run(
    gameId: string,
    timer: Seat | 'clock' | 'reply',
    work: () => Promise<unknown>,
  ): Promise<unknown> {
    const key = `${gameId} ${timer}`;
    const running =
      underWay.get(key) ??
      work()
        .catch((error: unknown) => logger.error({ err: error, gameId }, 'A timer failed'))
        .finally(() => underWay.delete(key));
    underWay.set(key, running);
    return running;
  }

  async function upToDate(id: string): Promise<StoredGame | null> {
    const game = await store.load(id);
    return game && moves.checkClock(game);
  }

  /** It goes on from the change of a replica that was quicker. */
  async function check(id: string): Promise<StoredGame | null> {
    const game = await store.load(id);
    return game && ((await moves.checkClock(game)) ?? check(id));
  }

  const checkClock = (id: string): Promise<unknown> =>
    run(id, 'clock', () => inOrder(id, () => upToDate(id)));

  /** It thinks outside the game's line, so that neither a racer nor the clock waits for it. */
  async function moveComputer(seen: StoredGame, turn: ComputerTurn): Promise<void> {
    const { seat } = turn;
    const chosen = chooseMove(seen, turn);
    await Promise.allSettled([chosen]);
    await inOrder(seen.id, async () => {
      const game = await upToDate(seen.id);
      if (!game || game.computerAt[seat] !== seen.computerAt[seat]) return;
      const moved = await moves.moveComputer(game, seat, chosen);
      const retry = { computerAt: game.computerAt.with(seat, now() + computerRetryMs) };
      await (moved ? moves.reply(moved) : moves.amend(game, retry));
    });
  }

  /** Players are to see their time at once, and a timer that was set far ahead would never come due. */
  async function makeUpForOutage(): Promise<void> {
    const { until } = await lastOutage();
    if (until === madeUpUntil) return;
    const ids = await store.timed();
    while (ids.length > 0) await Promise.all(ids.splice(0, gamesAtOnce).map(checkClock));
    madeUpUntil = until;
  }

  function startWhatIsDue(game: StoredGame): void {
    const { id, clock, computerAt } = game;
    if (clock && clock.deadline <= now()) void checkClock(id);
    for (const turn of computersToMove(game)) {
      if ((computerAt[turn.seat] ?? Infinity) <= now())
        void run(id, turn.seat, () => moveComputer(game, turn));
    }
  }

  return {
    async tick() {
      await makeUpForOutage();
      const due = await store.due(now());
      for (const game of await Promise.all(due.map((id) => store.load(id))))
        if (game) startWhatIsDue(game);
    },
    check: (id) => inOrder(id, () => check(id)),
    resume(id) {
      void run(id, 'reply', () =>
        inOrder(id, async () => {
          const game = await store.load(id);
          if (game) await moves.reply(game);
        }),
      );
    },
    async settled() {
      await Promise.all(underWay.values());
    },
  };
}
