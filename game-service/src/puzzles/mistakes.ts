// Positions from a player's own games. They lie in that player's document, and on no shelf.
import type { JsonObject } from '@reverse-hangman/shared/contracts/basics';
import type { Player } from '@reverse-hangman/shared/contracts/player';
import type { GameKind } from '@reverse-hangman/shared/games/registry';
import { hasTrait } from '@reverse-hangman/shared/games/traits';
import type { Keeper } from './keeper';
import type { Maker } from './maker';
import type { ProvedPuzzle } from './puzzle';
import { withMistakes, type Solver } from './solver';

/** Of a finished game whose words nobody else can still play. */
export interface Slips {
  kind: GameKind;
  dictionary: string;
  /** The player's own, before each mistake. */
  views: readonly JsonObject[];
}

/** Keeps those that make a fair puzzle, which none on an own list does. It is safe to repeat. */
export async function noteMistakes(
  { keeper, maker }: { keeper: Keeper; maker: Maker },
  player: Pick<Player, 'id' | 'guest'>,
  { kind, dictionary, views }: Slips,
): Promise<void> {
  if (!hasTrait(kind, 'puzzles')) return;
  const found: ProvedPuzzle[] = [];
  for (const view of views) {
    const puzzle = await maker.prove(player.id, { kind, dictionary }, view);
    if (puzzle) found.push(puzzle);
  }
  await keeper.change(player, (solver) => withMistakes(solver, found));
}

/** An id takes one answer, so each try at a mistake has its own. */
const nextTry = (id: string): string => id.replace(/\d+$/, (tries) => String(Number(tries) + 1));

export function afterRetried(solver: Solver, mistake: ProvedPuzzle, correct: boolean): Solver {
  const others = solver.mistakes.filter(({ id }) => id !== mistake.id);
  const again = correct ? [] : [{ ...mistake, id: nextTry(mistake.id) }];
  return { ...solver, mistakes: [...others, ...again] };
}
