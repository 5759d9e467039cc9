import type { GameRecord, RecordedMove } from '@reverse-hangman/shared/contracts/history';
import { LRUCache } from 'lru-cache';
import { gameFormat, type Change, type GameStore, type StoredGame } from '../store';
import { openDatabase } from './database';
import { groupCommits } from './group-commit';

const cachedGames = 10_000;

function parseGame(json: string): StoredGame {
  const game = JSON.parse(json) as { format: unknown };
  if (game.format !== gameFormat)
    throw new Error(`A stored game has format ${String(game.format)}.`);
  return game as StoredGame;
}

/** Live games in one SQLite file, for one process. */
export function openEmbeddedStore(file: string): GameStore {
  const { database, close } = openDatabase(file);
  const commit = groupCommits(database);
  const cache = new LRUCache<string, StoredGame>({ max: cachedGames });

  /** Prepares a statement that changes rows, and says how many. */
  function writer(sql: string): (...values: unknown[]) => number {
    const statement = database.prepare(sql);
    return (...values) => statement.run(values).changes;
  }

  /** Prepares a statement that gives one column of text. */
  function reader(sql: string): (...values: unknown[]) => string[] {
    const statement = database.prepare(sql).raw();
    return (...values) => (statement.all(values) as [string][]).map(([text]) => text);
  }

  const insertGame = writer('INSERT INTO games VALUES (?, ?, ?, ?)');
  const updateGame = writer(
    'UPDATE games SET version = ?, expires_at = ?, game = ? WHERE id = ? AND version = ?',
  );
  const insertMove = writer('INSERT INTO moves VALUES (?, ?, ?, ?)');
  const markOpen = writer('INSERT OR IGNORE INTO open_games VALUES (?, ?)');
  const markOver = writer('DELETE FROM open_games WHERE game_id = ?');
  const insertRecord = writer('INSERT INTO outbox VALUES (?, ?)');
  const deleteRecord = writer('DELETE FROM outbox WHERE game_id = ?');
  const deleteExpired = reader('DELETE FROM games WHERE expires_at <= ? RETURNING id');
  const selectGame = reader('SELECT game FROM games WHERE id = ?');
  const selectMoves = reader('SELECT move FROM moves WHERE game_id = ? ORDER BY version');
  const selectKey = reader('SELECT key FROM moves WHERE game_id = ? AND key = ?');
  const selectRecords = reader('SELECT record FROM outbox ORDER BY rowid LIMIT ? OFFSET ?');
  const selectOpen = reader(
    `SELECT game FROM open_games JOIN games ON id = game_id WHERE player_id = ?
     ORDER BY game ->> 'updatedAt' DESC, id LIMIT ? OFFSET ?`,
  );

  function applyChange({ game, move, key, record }: Change): boolean {
    const { id, version, expiresAt } = game;
    if (updateGame(version, expiresAt, JSON.stringify(game), id, version - 1) === 0) return false;
    insertMove(id, version, key, JSON.stringify(move));
    if (record) {
      insertRecord(id, JSON.stringify(record));
      markOver(id);
    }
    return true;
  }

  return {
    async create(game) {
      await commit(() => {
        insertGame(game.id, game.version, game.expiresAt, JSON.stringify(game));
        for (const player of game.seats.flatMap((team) => team.players))
          markOpen(game.id, player.id);
      });
      cache.set(game.id, game);
    },
    load(id) {
      const game = cache.get(id) ?? selectGame(id).map(parseGame)[0];
      cache.set(id, game);
      return Promise.resolve(game ?? null);
    },
    async save(change) {
      const saved = await commit(() => applyChange(change));
      if (saved) cache.set(change.game.id, change.game);
      return saved;
    },
    movesOf: (id) =>
      Promise.resolve(selectMoves(id).map((json) => JSON.parse(json) as RecordedMove)),
    hasKey: (id, key) => Promise.resolve(selectKey(id, key).length > 0),
    openGamesOf: (playerId, { skip, take }) =>
      Promise.resolve(selectOpen(playerId, take, skip).map(parseGame)),
    undelivered: ({ skip, take }) =>
      Promise.resolve(selectRecords(take, skip).map((json) => JSON.parse(json) as GameRecord)),
    async markDelivered(gameId) {
      await commit(() => deleteRecord(gameId));
    },
    async expire(now) {
      for (const id of await commit(() => deleteExpired(now))) cache.delete(id);
    },
    async close() {
      await commit(() => null);
      close();
    },
  };
}
