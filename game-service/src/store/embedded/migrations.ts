/**
 * Applied in order. `user_version` counts those that a file has had. The journal may hold patches
 * to the games as they stand, so a change to a game's shape belongs in `../format.ts`, never here.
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

  // `move_keys`, `seated` and `lists` are indexes into JSON, which triggers fill. The store moves the
  // rows of `rooms` and `outbox` to `documents` and `messages`, and drops those two tables.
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
   CREATE TABLE site (id TEXT NOT NULL);
   CREATE TABLE messages (
     subscriber TEXT NOT NULL, id TEXT NOT NULL, body TEXT NOT NULL,
     UNIQUE (id, subscriber)
   );
   CREATE INDEX messages_in_order ON messages (subscriber);
   CREATE TABLE documents (
     position INTEGER PRIMARY KEY, collection TEXT NOT NULL, id TEXT NOT NULL,
     version INTEGER NOT NULL, wake_at INTEGER, lists TEXT NOT NULL, document TEXT NOT NULL,
     UNIQUE (collection, id)
   );
   CREATE INDEX documents_by_wake ON documents (collection, wake_at);
   CREATE TABLE lists (
     collection TEXT NOT NULL, name TEXT NOT NULL,
     position INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE,
     PRIMARY KEY (collection, name, position)
   ) WITHOUT ROWID;
   CREATE INDEX lists_by_document ON lists (position);
   CREATE TRIGGER index_lists AFTER INSERT ON documents BEGIN
     INSERT INTO lists SELECT NEW.collection, value, NEW.position FROM json_each(NEW.lists);
   END;
   CREATE TRIGGER index_lists_anew AFTER UPDATE ON documents WHEN NEW.lists != OLD.lists BEGIN
     DELETE FROM lists WHERE position = NEW.position;
     INSERT INTO lists SELECT NEW.collection, value, NEW.position FROM json_each(NEW.lists);
   END;`,

  // The count of games in play is kept, since slow games may be too many to count for each reading.
  `CREATE TABLE playing (count INTEGER NOT NULL);
   INSERT INTO playing SELECT count(DISTINCT game_id) FROM open_games;
   CREATE TRIGGER count_opened AFTER INSERT ON open_games
   WHEN (SELECT count(*) FROM open_games WHERE game_id = NEW.game_id) = 1 BEGIN
     UPDATE playing SET count = count + 1;
   END;
   CREATE TRIGGER count_closed AFTER DELETE ON open_games
   WHEN NOT EXISTS (SELECT 1 FROM open_games WHERE game_id = OLD.game_id) BEGIN
     UPDATE playing SET count = count - 1;
   END;`,
];
