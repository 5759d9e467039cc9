import type { Seat } from '@reverse-hangman/shared/contracts/basics';
import type { Logger } from '@reverse-hangman/shared/node/logger';
import type { LastOutage } from '../live/uptime';
import type { OneAtATime } from '../one-at-a-time';
import type { GameStore, StoredGame } from '../store/store';
import { keepsTime, makeUpFor } from './clock-outage';
import type { Computer } from './computer';
import { computersToMove, type ComputerTurn } from './pace';
import type { Referee } from './referee';

/** Acts on stored timers: clocks that run out, and the computer's paced moves. */
export interface Timekeeper {
  /** Sets to work on all that is due. One slow game holds up no other. */
  tick(): Promise<void>;
  /** For a caller whose turn in the game's line it is: makes up for an outage, and enforces a deadline that has passed. */
  enforceDeadline(game: StoredGame): Promise<StoredGame | null>;
  /** Sets to work on a reply of the computer's that was cut short. */
  resume(gameId: string): void;
  /** Resolves when the work under way is done. */
  settled(): Promise<void>;
}

export interface TimekeeperParts {
  store: GameStore;
  referee: Referee;
  computer: Computer;
  inOrder: OneAtATime;
  lastOutage: LastOutage;
  now: () => number;
  logger: Logger;
}

const computerRetryMs = 3000;

const gamesAtOnce = 50;

export function createTimekeeper({
  store,
  referee,
  computer,
  inOrder,
  lastOutage,
  now,
  logger,
}: TimekeeperParts): Timekeeper {
  const underWay = new Map<string, Promise<unknown>>();

  /** The games whose time ran out while nothing could be stored, and so no move either. */
  const stalled = new Set<string>();
  let madeUpUntil: number | null = null;

  async function restartClock(game: StoredGame): Promise<StoredGame | null> {
    stalled.add(game.id);
    const restarted = await referee.restartClock(game);
    stalled.delete(game.id);
    return restarted;
  }

  async function timeOut(game: StoredGame): Promise<StoredGame | null> {
    // Not on a player's share of the workers, which they could fill to keep the clock from ending.
    const caller = `the clock of ${game.id}`;
    try {
      return await referee.timeOut(game, (seat) => computer.consider(game, seat, 'medium', caller));
    } catch (error) {
      logger.warn({ err: error, gameId: game.id }, 'The server could not move for a late seat');
      return restartClock(game);
    }
  }

  /** What a timer has ended may be followed by moves that have none. */
  const withReplies = async (game: StoredGame | null): Promise<StoredGame | null> =>
    game && (await computer.reply(game)).game;

  async function enforceDeadline(game: StoredGame): Promise<StoredGame | null> {
    const owed = keepsTime(game) && makeUpFor(await lastOutage(), game, now());
    if (owed) return referee.amend(game, owed);
    if (!game.clock || game.clock.deadline > now()) return game;
    if (stalled.has(game.id)) return restartClock(game);
    return withReplies(await timeOut(game));
  }

  async function upToDate(id: string): Promise<StoredGame | null> {
    const game = await store.load(id);
    return game && enforceDeadline(game);
  }

  /** It thinks outside the game's line, so that neither a racer nor the clock waits for it. */
  async function moveComputer(seen: StoredGame, { seat, level }: ComputerTurn): Promise<void> {
    const considered = computer.consider(seen, seat, level);
    await Promise.allSettled([considered]);
    await inOrder(seen.id, async () => {
      const game = await upToDate(seen.id);
      if (!game || game.computerAt[seat] !== seen.computerAt[seat]) return;
      if (await withReplies(await computer.move(game, seat, considered))) return;
      await referee.amend(game, {
        computerAt: game.computerAt.with(seat, now() + computerRetryMs),
      });
    });
  }

  function setGoing(
    gameId: string,
    timer: Seat | 'clock' | 'reply',
    work: () => Promise<unknown>,
  ): void {
    const key = `${gameId} ${timer}`;
    if (underWay.has(key)) return;
    underWay.set(
      key,
      work()
        .catch((error: unknown) => logger.error({ err: error, gameId }, 'A timer failed'))
        .finally(() => underWay.delete(key)),
    );
  }

  const checkClock = (id: string): void =>
    setGoing(id, 'clock', () => inOrder(id, () => upToDate(id)));

  /** Players are to see their time at once, and a timer that was set far ahead would never come due. */
  async function makeUpForOutage(): Promise<void> {
    const { until } = await lastOutage();
    if (until === madeUpUntil) return;
    const ids = await store.timed();
    while (ids.length > 0) {
      const some = ids.splice(0, gamesAtOnce);
      some.forEach(checkClock);
      await Promise.all(some.flatMap((id) => underWay.get(`${id} clock`) ?? []));
    }
    madeUpUntil = until;
  }

  function attend(game: StoredGame): void {
    const { id, clock, computerAt } = game;
    if (clock && clock.deadline <= now()) checkClock(id);
    for (const turn of computersToMove(game)) {
      if ((computerAt[turn.seat] ?? Infinity) <= now())
        setGoing(id, turn.seat, () => moveComputer(game, turn));
    }
  }

  return {
    enforceDeadline,
    async tick() {
      await makeUpForOutage();
      const due = await store.due(now());
      for (const game of await Promise.all(due.map((id) => store.load(id)))) if (game) attend(game);
    },
    resume: (id) =>
      setGoing(id, 'reply', () => inOrder(id, async () => withReplies(await store.load(id)))),
    async settled() {
      await Promise.all(underWay.values());
    },
  };
}
