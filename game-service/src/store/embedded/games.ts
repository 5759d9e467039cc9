import type { RecordedMove } from '@reverse-hangman/shared/contracts/history';
import { LRUCache } from 'lru-cache';
import { wakeTimeOf, type Change, type GameStore, type StoredGame } from '../store';
import { parseStored, type Statements } from './statements';

const cachedGames = 10_000;

const parseGame = (json: string): StoredGame => parseStored(json) as StoredGame;

export function embeddedGames({ writer, reader, commit }: Statements): GameStore {
  const cache = new LRUCache<string, StoredGame>({ max: cachedGames });

  const insertGame = writer('INSERT INTO games VALUES (?, ?, ?, ?, ?)');
  const updateGame = writer(
    'UPDATE games SET revision = ?, expires_at = ?, wake_at = ?, game = ? WHERE id = ? AND revision = ?',
  );
  const insertMove = writer('INSERT INTO moves VALUES (?, ?, ?, ?)');
  const markOpen = writer('INSERT OR IGNORE INTO open_games VALUES (?, ?, ?)');
  const markOver = writer('DELETE FROM open_games WHERE game_id = ?');
  const release = writer('DELETE FROM open_games WHERE game_id = ? AND player_id = ?');
  const insertRecord = writer('INSERT INTO outbox VALUES (?, ?)');
  const deleteExpired = reader('DELETE FROM games WHERE expires_at <= ? RETURNING id');
  const selectGame = reader('SELECT game FROM games WHERE id = ?');
  const selectDue = reader('SELECT id FROM games WHERE wake_at <= ?');
  const selectMoves = reader('SELECT move FROM moves WHERE game_id = ? ORDER BY version');
  const selectKey = reader('SELECT key FROM moves WHERE game_id = ? AND key = ?');
  const selectOnline = reader('SELECT game_id FROM open_games WHERE player_id = ? AND online');
  const selectOpen = reader(
    `SELECT game FROM open_games JOIN games ON id = game_id WHERE player_id = ?
     ORDER BY game ->> 'updatedAt' DESC, id LIMIT ? OFFSET ?`,
  );

  const columnsOf = (game: StoredGame): unknown[] => [
    game.revision,
    game.expiresAt,
    wakeTimeOf(game),
    JSON.stringify(game),
  ];

  function insert(game: StoredGame): boolean {
    const online = game.opponent === 'online';
    const players = game.seats.flatMap((team) => team.players);
    if (online && players.some(({ id }) => selectOnline(id).length > 0)) return false;
    insertGame(game.id, ...columnsOf(game));
    for (const { id } of players) markOpen(game.id, id, Number(online));
    return true;
  }

  function update({ game, move, key = null, record, released = [] }: Change): boolean {
    if (updateGame(...columnsOf(game), game.id, game.revision - 1) === 0) return false;
    if (move) insertMove(game.id, game.version, key, JSON.stringify(move));
    for (const playerId of released) release(game.id, playerId);
    if (record) {
      insertRecord(game.id, JSON.stringify(record));
      markOver(game.id);
    }
    return true;
  }

  async function store(game: StoredGame, write: () => boolean): Promise<boolean> {
    const stored = await commit(write);
    if (stored) cache.set(game.id, game);
    return stored;
  }

  function load(id: string): StoredGame | null {
    const game = cache.get(id) ?? selectGame(id).map(parseGame)[0];
    cache.set(id, game);
    return game ?? null;
  }

  return {
    create: (game) => store(game, () => insert(game)),
    load: (id) => Promise.resolve(load(id)),
    save: (change) => store(change.game, () => update(change)),
    movesOf: (id) =>
      Promise.resolve(selectMoves(id).map((json) => JSON.parse(json) as RecordedMove)),
    hasKey: (id, key) => Promise.resolve(selectKey(id, key).length > 0),
    openGamesOf: (playerId, { skip, take }) =>
      Promise.resolve(selectOpen(playerId, take, skip).map(parseGame)),
    onlineGameOf: (playerId) => Promise.resolve(selectOnline(playerId).map(load)[0] ?? null),
    due: (now) => Promise.resolve(selectDue(now)),
    async expire(now) {
      for (const id of await commit(() => deleteExpired(now))) cache.delete(id);
    },
  };
}
