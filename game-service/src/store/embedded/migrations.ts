/**
 * Applied in order. `user_version` counts those that a file has had. The journal may hold patches
 * to the games as they stand, so a change to a game's shape belongs after `foldJournal`, never here.
 */
export const migrations = [
  `CREATE TABLE games (
     id TEXT PRIMARY KEY, updated_at INTEGER NOT NULL, expires_at INTEGER NOT NULL,
     wake_at INTEGER, game TEXT NOT NULL
   );
   CREATE INDEX games_by_expiry ON games (expires_at);
   CREATE INDEX games_by_wake ON games (wake_at) WHERE wake_at IS NOT NULL;
   CREATE TABLE moves (
     game_id TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
     revision INTEGER NOT NULL, moves TEXT NOT NULL,
     UNIQUE (game_id, revision)
   );
   CREATE TABLE journal (position INTEGER PRIMARY KEY, steps TEXT NOT NULL);
   CREATE TABLE open_games (
     game_id TEXT NOT NULL REFERENCES games ON DELETE CASCADE, player_id TEXT NOT NULL,
     online INTEGER NOT NULL,
     PRIMARY KEY (game_id, player_id)
   ) WITHOUT ROWID;
   CREATE INDEX open_games_by_player ON open_games (player_id);
   CREATE TABLE rooms (
     code TEXT NOT NULL UNIQUE, version INTEGER NOT NULL, findable INTEGER NOT NULL,
     wake_at INTEGER NOT NULL, room TEXT NOT NULL
   );
   CREATE INDEX rooms_by_wake ON rooms (wake_at);
   CREATE INDEX rooms_by_findable ON rooms (findable);
   CREATE TABLE outbox (game_id TEXT NOT NULL UNIQUE, record TEXT NOT NULL);
   CREATE TABLE probe (id INTEGER PRIMARY KEY, noise INTEGER NOT NULL);`,

  // Two indexes into the JSON: a game's idempotency keys, as JSON text, and its players.
  `CREATE TABLE move_keys (
     game_id TEXT NOT NULL REFERENCES games ON DELETE CASCADE, key TEXT NOT NULL,
     PRIMARY KEY (game_id, key)
   ) WITHOUT ROWID;
   INSERT OR IGNORE INTO move_keys
     SELECT game_id, value -> 'key' FROM moves, json_each(moves.moves) WHERE value ->> 'key' NOTNULL;
   CREATE TRIGGER index_keys AFTER INSERT ON moves BEGIN
     INSERT OR IGNORE INTO move_keys
       SELECT NEW.game_id, value -> 'key' FROM json_each(NEW.moves) WHERE value ->> 'key' NOTNULL;
   END;
   CREATE TABLE seated (
     game_id TEXT NOT NULL REFERENCES games ON DELETE CASCADE, player_id TEXT NOT NULL,
     PRIMARY KEY (game_id, player_id)
   ) WITHOUT ROWID;
   CREATE INDEX seated_by_player ON seated (player_id);
   INSERT INTO seated
     SELECT DISTINCT games.id, atom FROM games, json_tree(game -> 'seats') WHERE key = 'id';
   CREATE TRIGGER index_players AFTER INSERT ON games BEGIN
     INSERT INTO seated
       SELECT DISTINCT NEW.id, atom FROM json_tree(NEW.game -> 'seats') WHERE key = 'id';
   END;
   CREATE TABLE site (id TEXT NOT NULL);`,
];
