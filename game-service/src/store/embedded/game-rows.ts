import { parseGame } from '../format';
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
