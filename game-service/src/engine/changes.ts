import { storedChanges, type StoredMove } from '@reverse-hangman/shared/replay';
import { games } from '../games/registry';
import type { StoredGame } from '../store/store';

/**
 * How the spectator's view differs between two versions of a game. The fields that the moves spell
 * out come with the last move alone.
 */
export function changesBetween(
  before: StoredGame,
  after: StoredGame,
): Pick<StoredMove, 'changes' | 'patches'> {
  const { rules, spelledByMoves = [] } = games[after.kind];
  const old = { ...rules.view(before.state, 'spectator') };
  const view = rules.view(after.state, 'spectator');
  const isLast = rules.result(after.state) !== null;
  for (const field of spelledByMoves) old[field] = isLast ? undefined : view[field];
  return storedChanges(old, view);
}
