// A move rewrites no game. It is a step in the journal, where all the steps of one commit share a
// row, and reaches the tables later, together with its game's other steps. Writing the game and a
// row for the move instead makes a move by socket a fifth dearer, even with all games in memory.
import { patchBetween, patched, type Patch } from '@reverse-hangman/shared/patch';
import { parseGame, upgradedGame } from '../format';
import { wakeTimeOf, type KeyedMove, type StoredGame } from '../store';
import type { Statements } from './database';

/** So that no row takes long to write or to read. */
export const movesPerRow = 200;

/** Games as the tables have them, which may be some steps behind the journal. */
export interface GameRows {
  game(id: string): StoredGame | null;
  /** Row by row. A row that is written meanwhile is not missed. */
  rowsOfMoves(id: string): Iterable<KeyedMove[]>;
  /** Takes the key as JSON. */
  hasKey(id: string, key: string): boolean;
  /** `moves` are those that the tables lack, each the JSON of a `KeyedMove`. */
  write(game: StoredGame, moves: string[]): void;
}

export function gameRows({ writer, reader }: Statements): GameRows {
  const selectGame = reader('SELECT game FROM games WHERE id = ?');
  const selectMoves = reader(
    `SELECT '[' || revision || ',' || moves || ']' FROM moves
     WHERE game_id = ? AND revision > ? ORDER BY revision LIMIT 1`,
  );
  // Prepared on first use: a backup reads files that do not have this table yet.
  let selectKey: ReturnType<typeof reader> | undefined;
  const insertMoves = writer('INSERT INTO moves VALUES (?, ?, ?)');
  const writeGame = writer(
    `INSERT INTO games VALUES (?1, ?2, ?3, ?4, ?5)
     ON CONFLICT DO UPDATE SET updated_at = ?2, expires_at = ?3, wake_at = ?4, game = ?5`,
  );

  function* rowsOfMoves(id: string): Iterable<KeyedMove[]> {
    for (let [json] = selectMoves(id, Number.MIN_SAFE_INTEGER); json !== undefined;) {
      const [revision, moves] = JSON.parse(json) as [number, KeyedMove[]];
      yield moves;
      [json] = selectMoves(id, revision);
    }
  }

  return {
    game: (id) => selectGame(id).map(parseGame)[0] ?? null,
    rowsOfMoves,
    hasKey(id, key) {
      selectKey ??= reader('SELECT key FROM move_keys WHERE game_id = ? AND key = ?');
      return selectKey(id, key).length > 0;
    },
    write(game, moves) {
      writeGame(game.id, game.updatedAt, game.expiresAt, wakeTimeOf(game), JSON.stringify(game));
      for (let from = 0; from < moves.length; from += movesPerRow) {
        const later = Math.max(moves.length - from - movesPerRow, 0);
        const row = `[${moves.slice(from, from + movesPerRow).join()}]`;
        insertMoves(game.id, game.revision - later, row);
      }
    },
  };
}

type Step = [gameId: string, revision: number, patch: Patch, made: KeyedMove | null];

/** Joining makes one string. What `stringify` gives is a tree of pieces, and twice the size. */
export const textOf = ({ move, key }: KeyedMove): string =>
  ['{"move":', JSON.stringify(move), ',"key":', JSON.stringify(key), '}'].join('');

/** The JSON of a step. `made` is the text of its move. */
export function stepBetween(before: StoredGame, after: StoredGame, made: string | null): string {
  const head = JSON.stringify([after.id, after.revision, patchBetween(before, after)]);
  return `${head.slice(0, -1)},${made ?? 'null'}]`;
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
    if (game !== stored) rows.write(game, moves.map(textOf));
  }
  statements.writer('DELETE FROM journal')();
}
