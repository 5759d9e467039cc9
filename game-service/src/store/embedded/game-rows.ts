import { parseStored, wakeTimeOf, type StoredGame } from '../store';
import type { KeyedMove } from './journal';
import { type Statements } from './statements';

/** Games as the tables have them, which may be some steps behind the journal. */
export interface GameRows {
  game(id: string): StoredGame | null;
  moves(id: string): KeyedMove[];
  /** `moves` are those that the tables lack, each the JSON of a `KeyedMove`. */
  write(game: StoredGame, moves: string[]): void;
}

export function gameRows({ writer, reader }: Statements): GameRows {
  const selectGame = reader('SELECT game FROM games WHERE id = ?');
  const selectMoves = reader('SELECT moves FROM moves WHERE game_id = ? ORDER BY revision');
  const insertMoves = writer('INSERT INTO moves VALUES (?, ?, ?)');
  const writeGame = writer(
    `INSERT INTO games VALUES (?1, ?2, ?3, ?4, ?5)
     ON CONFLICT DO UPDATE SET updated_at = ?2, expires_at = ?3, wake_at = ?4, game = ?5`,
  );

  return {
    game: (id) => selectGame(id).map((json) => parseStored(json) as StoredGame)[0] ?? null,
    moves: (id) => selectMoves(id).flatMap((json) => JSON.parse(json) as KeyedMove[]),
    write(game, moves) {
      writeGame(game.id, game.updatedAt, game.expiresAt, wakeTimeOf(game), JSON.stringify(game));
      if (moves.length > 0) insertMoves(game.id, game.revision, `[${moves.join()}]`);
    },
  };
}
