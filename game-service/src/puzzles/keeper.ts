import type { Player } from '@reverse-hangman/shared/contracts/player';
import { dayMs } from '@reverse-hangman/shared/games/daily';
import { limits } from '@reverse-hangman/shared/limits';
import type { OnChange } from '@reverse-hangman/shared/node/player-changes';
import { oneAtATime } from '../one-at-a-time';
import { collectionIn, type Documents, type Versioned } from '../store/collections';
import { storedFormat } from '../store/store';
import { merged, newSolver, type Solver } from './solver';

interface StoredSolver extends Versioned {
  playerId: string;
  solver: Solver;
}

/** It is made again if another replica comes first. Giving back the same solver stores nothing. */
type Edit = (solver: Solver) => Solver | Promise<Solver>;

export interface Keeper {
  load(playerId: string): Promise<Solver | null>;
  /** Gives the solver as it is stored afterwards. */
  change(player: Pick<Player, 'id' | 'guest'>, edit: Edit): Promise<Solver>;
  onChange: OnChange;
  dropIdleGuests(): Promise<void>;
}

export function keepSolvers(documents: Documents, now: () => number): Keeper {
  const solvers = collectionIn<StoredSolver>(documents, {
    name: 'solver',
    idOf: ({ playerId }) => playerId,
  });
  const inOrder = oneAtATime();

  const update: Keeper['change'] = async (player, edit) => {
    const stored = await solvers.load(player.id);
    const before = stored?.solver ?? newSolver;
    const after = await edit(before);
    if (after === before) return before;

    // A request that began before its guest signed up must not make them a guest again.
    const solver = { ...after, guest: before.guest && player.guest };
    const isSaved = await solvers.save({
      format: storedFormat,
      version: stored ? stored.version + 1 : 0,
      wakeAt: solver.guest ? now() + limits.solverIdleDays * dayMs : null,
      playerId: player.id,
      solver,
    });
    return isSaved ? solver : update(player, edit);
  };
  const change: Keeper['change'] = (player, edit) => inOrder(player.id, () => update(player, edit));

  const onChange: OnChange = async ({ playerId, becomes }) => {
    const stored = await solvers.load(playerId);
    if (!stored) return;
    if (becomes?.id === playerId) {
      if (stored.solver.guest) await change(becomes, (own) => ({ ...own }));
      return;
    }
    if (becomes) await change(becomes, (own) => merged(own, stored.solver, playerId));
    if (!(await solvers.remove(stored))) await onChange({ playerId, becomes });
  };

  return {
    load: async (playerId) => (await solvers.load(playerId))?.solver ?? null,
    change,
    onChange,
    async dropIdleGuests() {
      for (const id of await solvers.due(now())) {
        const stored = await solvers.load(id);
        if (stored && (stored.wakeAt ?? Infinity) <= now()) await solvers.remove(stored);
      }
    },
  };
}
