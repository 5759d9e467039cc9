// A move's `changes` repeat all of a list to which it adds one item. What is stored does not.
import type { JsonObject } from './contracts/basics';
import type { RecordedMove } from './contracts/history';
import { patchBetween, patched, type Patches } from './patch';

export interface StoredMove extends RecordedMove {
  /** For the fields that have changed in part. `changes` then has only the others. */
  patches?: Patches;
}

export interface StoredReplay {
  opening: JsonObject;
  moves: StoredMove[];
}

/** What a move keeps of the difference between two views. */
export function storedChanges(
  before: JsonObject,
  after: JsonObject,
): Pick<StoredMove, 'changes' | 'patches'> {
  const changes: JsonObject = {};
  const patches: Patches = [];
  for (const field in after) {
    if (after[field] === before[field]) continue;
    const patch = patchBetween(before[field], after[field]);
    if (!Array.isArray(patch)) changes[field] = patch.to;
    else if (patch.length > 0) patches.push([field, patch]);
  }
  return patches.length > 0 ? { changes, patches } : { changes };
}

export interface ReplayFollower {
  /** Takes each move in turn, and gives it as the API has it. */
  next: (stored: StoredMove) => RecordedMove;
  /** The spectator's view after the moves so far. */
  view: () => JsonObject;
}

export function followReplay(opening: JsonObject): ReplayFollower {
  const view = { ...opening };
  return {
    next({ patches = [], ...move }) {
      const changes = { ...move.changes };
      for (const [field, patch] of patches) changes[field] = patched(view[field], patch);
      Object.assign(view, changes);
      return { ...move, changes };
    },
    view: () => ({ ...view }),
  };
}
