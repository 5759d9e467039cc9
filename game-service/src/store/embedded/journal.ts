// A move rewrites no game. It is a step in the journal, where all the steps of one commit share a
// row, and reaches the tables later, together with its game's other steps. Writing the game and a
// row for the move instead makes a move by socket a fifth dearer, even with all games in memory.
import { patchBetween, patched, type Patch } from '@reverse-hangman/shared/patch';
import { upgradedGame } from '../format';
import type { KeyedMove, StoredGame } from '../store';
import type { Statements } from './database';
import type { GameRows } from './game-rows';

type Step = [gameId: string, revision: number, patch: Patch, made: KeyedMove | null];

export interface Journal {
  /** Rises by one with each step. */
  position(): number;
  /** `made` is the JSON of a `KeyedMove`. */
  add(before: StoredGame, after: StoredGame, made: string | null): void;
  /** Writes the steps that have been added. */
  flush(): void;
  /** Forgets the steps that have not been written. */
  discard(): void;
  trimUpTo(position: number): void;
}

/** Call `recover` first: it takes the journal to be empty. */
export function openJournal({ writer }: Statements): Journal {
  const insertSteps = writer('INSERT INTO journal VALUES (?, ?)');
  const deleteSteps = writer('DELETE FROM journal WHERE position <= ?');
  let position = 0;
  let steps: string[] = [];

  return {
    position: () => position,
    add(before, after, made) {
      const head = JSON.stringify([after.id, after.revision, patchBetween(before, after)]);
      steps.push(`${head.slice(0, -1)},${made ?? 'null'}]`);
      position++;
    },
    flush() {
      if (steps.length > 0) insertSteps(position, `[${steps.join()}]`);
      steps = [];
    },
    discard: () => void (steps = []),
    trimUpTo: (last) => void deleteSteps(last),
  };
}

export function stepsByGame({ reader }: Statements): Map<string, Step[]> {
  const byGame = new Map<string, Step[]>();
  for (const row of reader('SELECT steps FROM journal ORDER BY position')()) {
    for (const step of JSON.parse(row) as Step[]) {
      const steps = byGame.get(step[0]) ?? [];
      steps.push(step);
      byGame.set(step[0], steps);
    }
  }
  return byGame;
}

/** A game from the tables after those of its steps that it lacks, and the moves among them. */
export function replay(
  stored: StoredGame,
  steps: Step[],
): { game: StoredGame; moves: KeyedMove[] } {
  const lacking = steps.filter(([, revision]) => revision > stored.revision);
  const game = lacking.reduce((was, [, , patch]) => patched(was, patch) as StoredGame, stored);
  return {
    // A patch may replace the whole game, with one of the shape that its server knew.
    game: upgradedGame(game),
    moves: lacking.flatMap(([, , , made]) => made ?? []),
  };
}

/** For the start: brings the tables up to date with all that the last server left in the journal. */
export function recover(statements: Statements, rows: GameRows): void {
  for (const [id, steps] of stepsByGame(statements)) {
    const stored = rows.game(id);
    if (!stored) continue;
    const { game, moves } = replay(stored, steps);
    const texts = moves.map((made) => JSON.stringify(made));
    if (game !== stored) rows.write(game, texts);
  }
  statements.writer('DELETE FROM journal')();
}
