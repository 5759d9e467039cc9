// Looks at a tournament when its wake time comes: begins it, pairs whoever is free, and ends it.
// Each step is safe to repeat, and for two replicas to take at once.
import type { Logger } from '@reverse-hangman/shared/node/logger';
import type { Notices } from '../notices/notices';
import type { Collection } from '../store/collections';
import { unbegunIn } from './arena';
import type { Entrants } from './entrants';
import { inBatches } from './in-batches';
import type { Journal, Scene } from './journal';
import type { Keeper } from './keeper';
import type { Plan } from './planner';
import type { StartGame } from './starter';
import {
  deleted,
  isUnplayed,
  shellKeptMs,
  unplayedKeptMs,
  type StoredTournament,
} from './tournament';

export interface Conductor {
  look(code: string): Promise<void>;
  /** Starts on all that are due. One slow tournament holds up no other. */
  tick(): Promise<void>;
  /** Resolves when the work under way is done. */
  settled(): Promise<void>;
}

interface ConductorParts {
  tournaments: Collection<StoredTournament>;
  keeper: Keeper;
  journal: Journal;
  entrants: Entrants;
  plan: Plan;
  startGame: StartGame;
  notices: Notices;
  now: () => number;
  logger: Logger;
}

/** For so long, a pairing's game is left to the replica that made the pairing. */
export const startAgainMs = 3000;

export function createConductor(parts: ConductorParts): Conductor {
  const { tournaments, keeper, journal, entrants, plan, notices, now, logger } = parts;
  const underWay = new Map<string, Promise<void>>();
  /** A run of failures logs once. */
  const failing = new Set<string>();

  async function announce({ tournament, arena, players }: Scene): Promise<void> {
    const { code, title } = tournament;
    const notice = { id: `begins-${code}`, tournamentCode: code, title };
    const joined = [...players].filter(([key]) => arena.get(key)?.state !== 'paused');
    await inBatches(joined, ([, { id }]) =>
      notices.send(id, { ...notice, type: 'tournament-begins' }),
    );
    await keeper.change(code, () => ({ set: { announced: true } }));
  }

  async function conduct(before: Scene): Promise<void> {
    const { code, status, announced } = before.tournament;
    if (status === 'playing' && !announced) await announce(before);
    const entries = status === 'playing' ? await plan(before) : [];
    const scene = await keeper.change(code, (latest) => ({
      entries: latest.status === 'playing' ? entries : [],
      set: { lookedAt: now() },
    }));
    if (!scene) return;

    const own = new Set(entries.flatMap((entry) => ('gameId' in entry ? entry.gameId : [])));
    const toStart = unbegunIn(scene.arena).filter(
      ({ gameId, pairedAt }) => own.has(gameId) || now() - pairedAt >= startAgainMs,
    );
    await inBatches(toStart, (pairing) => parts.startGame(scene, pairing));
  }

  /** It sweeps again before the shell goes, for what a request under way has stored since. */
  async function sweep(shell: StoredTournament, deletedAt: number): Promise<void> {
    await entrants.dropAll(shell.code);
    await journal.erase(shell);
    const wakeAt = deletedAt + shellKeptMs;
    if (wakeAt <= now()) await tournaments.remove(shell);
    else await tournaments.save({ ...shell, version: shell.version + 1, wakeAt });
  }

  async function look(code: string): Promise<void> {
    // An empty change brings its time up to date.
    const scene = await keeper.note(code);
    if (!scene) {
      const shell = await tournaments.load(code);
      if (shell?.deletedAt !== undefined) await sweep(shell, shell.deletedAt);
    } else if (now() >= scene.tournament.endsAt + unplayedKeptMs && isUnplayed(scene.arena))
      await keeper.change(code, () => ({ set: deleted(now()) }));
    else await conduct(scene);
  }

  return {
    look,
    async tick() {
      for (const code of await tournaments.due(now())) {
        if (underWay.has(code)) continue;
        const looking = look(code)
          .then(() => void failing.delete(code))
          .catch((error: unknown) => {
            if (!failing.has(code)) logger.warn({ err: error }, 'A tournament is held up');
            failing.add(code);
          })
          .finally(() => underWay.delete(code));
        underWay.set(code, looking);
      }
    },
    async settled() {
      await Promise.all(underWay.values());
    },
  };
}
