// Every slow game in play has a stored alarm, for its warning and then for its deadline. Alarms are
// set by the time less the site's downtime, so an outage brings none of them nearer.
import { dayMs } from '@reverse-hangman/shared/games/daily';
import type { Timers } from '../engine/timers';
import { oneAtATime } from '../one-at-a-time';
import { collectionIn, type Documents, type Schema, type Versioned } from '../store/collections';
import { storedFormat, type Clock, type StoredGame } from '../store/store';
import type { Downtime } from './downtime';
import type { SlowNotices } from './notices';

interface Alarm extends Versioned {
  gameId: string;
  /** The clock that its players have been told of. */
  turn: string | null;
  warned: boolean;
}

type Setting = Pick<Alarm, 'turn' | 'warned'> & { at: number };

export interface Alarms {
  /**
   * Brings a game's clock, notices and alarm into line with the game as it is now. So it does no
   * harm to come late or twice.
   */
  tend(gameId: string): Promise<void>;
  /** Tends the games whose alarm is due. */
  ring: (stopping: AbortSignal) => Promise<void>;
}

export interface AlarmsParts {
  documents: Documents;
  timers: Pick<Timers, 'check'>;
  tell: SlowNotices;
  downtime: Downtime;
  /** Whether the move that the game waits for has been given already, and is about to be played. */
  isMoveComing: (game: StoredGame) => Promise<boolean>;
  now: () => number;
}

const alarmsSchema: Schema<Alarm> = { name: 'slow', idOf: ({ gameId }) => gameId };

const lookAgainMs = 10_000;
const gamesAtOnce = 50;

/** A fifth of the time, and a day at most. */
const warningMs = ({ days = 0 }: StoredGame): number => Math.min((days * dayMs) / 5, dayMs);

const wakeTime = ({ downtimeMs = 0 }: StoredGame, at: number): number => at - downtimeMs;

export function createAlarms(parts: AlarmsParts): Alarms {
  const { timers, tell, downtime, isMoveComing, now } = parts;
  const alarms = collectionIn(parts.documents, alarmsSchema);
  const inOrder = oneAtATime();

  async function tellMovers(game: StoredGame, clock: Clock, old: Alarm | null): Promise<Setting> {
    if (await isMoveComing(game)) return { turn: null, warned: false, at: now() + lookAgainMs };
    const { turn, deadline } = clock;
    const told = old?.turn === turn ? old : null;
    if (told?.warned && told.wakeAt === wakeTime(game, deadline))
      return { turn, warned: true, at: deadline };
    // After the warning, a failed move may put the deadline off. A repeat brings the new one.
    if (!told || told.warned) await tell.remind('your-turn', game, clock);

    const warnAt = deadline - warningMs(game);
    const warned = now() >= warnAt;
    if (warned) await tell.remind('time-low', game, clock);
    else if (old) await tell.withdrawWarning(game);
    return { turn, warned, at: warned ? deadline : warnAt };
  }

  /** False if another replica has tended it meanwhile, whose news ours may have overtaken. */
  async function tryToTend(gameId: string): Promise<boolean> {
    const old = await alarms.load(gameId);
    const game = await timers.check(gameId);
    if (game) await tell.withdraw(game);
    if (!game?.clock) return !old || alarms.remove(old);

    const { at, ...told } = await tellMovers(game, game.clock, old);
    const version = (old?.version ?? -1) + 1;
    const wakeAt = wakeTime(game, at);
    return alarms.save({ format: storedFormat, version, wakeAt, gameId, ...told });
  }

  const tend: Alarms['tend'] = (gameId) =>
    inOrder(gameId, async () => {
      while (!(await tryToTend(gameId)));
    });

  return {
    tend,
    async ring(stopping) {
      if (!(await downtime.isCounted())) return;
      const downtimeMs = await downtime.total();
      const due = await alarms.due(now() - downtimeMs);
      const failures: unknown[] = [];
      while (due.length > 0 && !stopping.aborted) {
        const some = due.splice(0, gamesAtOnce);
        await Promise.all(
          some.map((id) => tend(id).catch((error: unknown) => failures.push(error))),
        );
      }
      if (failures.length > 0) throw failures[0];
    },
  };
}
