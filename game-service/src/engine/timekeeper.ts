import type { Seat } from '@reverse-hangman/shared/contracts/basics';
import type { Logger } from '@reverse-hangman/shared/node/logger';
import type { OneAtATime } from '../one-at-a-time';
import type { Clock, GameStore, StoredGame } from '../store/store';
import type { Computer } from './computer';
import { computersToMove, type ComputerTurn } from './pace';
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

  async function timeOut(game: StoredGame): Promise<StoredGame | null> {
    try {
      return await referee.timeOut(game, (seat) => computer.consider(game, seat, 'medium'));
    } catch (error) {
      logger.warn({ err: error, gameId: game.id }, 'The server could not move for a late seat');
      return referee.restartClock(game);
    }
  }

  /** What a timer has ended may be followed by moves that have none. */
  const withReplies = async (game: StoredGame | null): Promise<StoredGame | null> =>
    game && (await computer.reply(game)).game;

  async function enforceDeadline(game: StoredGame): Promise<StoredGame | null> {
    noteTime();
    if (!game.clock || game.clock.deadline > now()) return game;
    if (ranOutInOutage(game.clock)) return referee.restartClock(game);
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

  function setGoing(gameId: string, timer: Seat | 'clock', work: () => Promise<unknown>): void {
    const key = `${gameId} ${timer}`;
    if (underWay.has(key)) return;
    underWay.set(
      key,
      work()
        .catch((error: unknown) => logger.error({ err: error, gameId }, 'A timer failed'))
        .finally(() => underWay.delete(key)),
    );
  }

  function attend(game: StoredGame): void {
    const { id, clock, computerAt } = game;
    if (clock && clock.deadline <= now())
      setGoing(id, 'clock', () => inOrder(id, () => upToDate(id)));
    for (const turn of computersToMove(game)) {
      if ((computerAt[turn.seat] ?? Infinity) <= now())
        setGoing(id, turn.seat, () => moveComputer(game, turn));
    }
  }

  return {
    enforceDeadline,
    async tick() {
      noteTime();
      for (const id of await store.due(now())) {
        const game = await store.load(id);
        if (game) attend(game);
      }
    },
    async settled() {
      await Promise.all(underWay.values());
    },
  };
}
