import { mapInSlices } from '../../in-slices';
import type { Change, GameStore, StoredGame } from '../store';
import type { ActiveGames } from './active-games';
import type { Commit } from './group-commit';
import { reseater } from './reseat';
import type { Statements } from './statements';

/** So few that the moves which share their commit hardly wait. */
const expiriesPerCommit = 50;
const expiryMsPerCommit = 8;

export function embeddedGames(
  statements: Statements,
  commit: Commit,
  active: ActiveGames,
): GameStore {
  const { writer, reader } = statements;
  const markOpen = writer('INSERT OR IGNORE INTO open_games VALUES (?, ?, ?)');
  const markOver = writer('DELETE FROM open_games WHERE game_id = ?');
  const release = writer('DELETE FROM open_games WHERE game_id = ? AND player_id = ?');
  const insertRecord = writer('INSERT INTO outbox VALUES (?, ?)');
  const deleteGame = writer('DELETE FROM games WHERE id = ? AND expires_at <= ?');
  const selectExpired = reader('SELECT id FROM games WHERE expires_at <= ? LIMIT ?');
  const selectId = reader('SELECT id FROM games WHERE id = ?');
  const selectDue = reader('SELECT id FROM games WHERE wake_at <= ?');
  const selectSeated = reader('SELECT game_id FROM seated WHERE player_id = ?');
  const selectOnline = reader('SELECT game_id FROM open_games WHERE player_id = ? AND online');
  const selectOpen = reader(
    `SELECT json_array(id, updated_at) FROM open_games JOIN games ON id = game_id
     WHERE player_id = ? ORDER BY id`,
  );

  function insert(game: StoredGame): boolean {
    const online = game.opponent === 'online';
    const players = game.seats.flatMap((team) => team.players);
    if (selectId(game.id).length > 0) return false;
    if (online && players.some(({ id }) => selectOnline(id).length > 0)) return false;
    active.add(game);
    for (const { id } of players) markOpen(game.id, id, Number(online));
    return true;
  }

  function update(change: Change): boolean {
    if (!active.save(change)) return false;
    const { game, record, released = [] } = change;
    for (const playerId of released) release(game.id, playerId);
    if (record) {
      insertRecord(game.id, JSON.stringify(record));
      markOver(game.id);
      active.retire(game.id);
    }
    return true;
  }

  const lastPlayedFirst = (playerId: string): string[] =>
    selectOpen(playerId)
      .map((json) => JSON.parse(json) as [string, number])
      .map(([id, time]) => ({ id, time: active.all.get(id)?.game.updatedAt ?? time }))
      .sort((one, other) => other.time - one.time)
      .map(({ id }) => id);

  const loadAll = async (ids: string[]): Promise<StoredGame[]> =>
    (await mapInSlices(ids, (id) => active.load(id) ?? [])).flat();

  const due = (now: number): string[] =>
    selectDue(now)
      .filter((id) => !active.all.has(id))
      .concat(active.due(now));

  /** Says whether there may be more. */
  function expireSome(now: number): boolean {
    const ids = selectExpired(now, expiriesPerCommit);
    const until = performance.now() + expiryMsPerCommit;
    for (const id of ids) {
      // A move that the tables lack may have given it more time.
      active.retire(id);
      deleteGame(id, now);
      if (performance.now() > until) return true;
    }
    return ids.length === expiriesPerCommit;
  }

  return {
    create: (game) => commit(() => insert(game)),
    load: (id) => Promise.resolve(active.load(id)),
    save: (change) => commit(() => update(change)),
    reseat: reseater(statements, commit, active),
    movesOf: async (id) =>
      (await mapInSlices(active.movesOf(id), (some) => some.map(({ move }) => move))).flat(),
    hasKey: (id, key) => new Promise((resolve) => resolve(active.hasKey(id, key))),
    openGamesOf: (playerId, { skip, take }) =>
      loadAll(lastPlayedFirst(playerId).slice(skip, skip + take)),
    gamesOf: (playerId) => Promise.resolve(selectSeated(playerId)),
    onlineGameOf: async (playerId) => (await loadAll(selectOnline(playerId)))[0] ?? null,
    due: (now) => Promise.resolve(due(now)),
    timed: () => Promise.resolve(due(Number.MAX_SAFE_INTEGER)),
    async expire(now) {
      await commit(() => {
        for (const { game } of active.all.values())
          if (game.expiresAt <= now) active.retire(game.id);
      });
      while (await commit(() => expireSome(now)));
    },
  };
}
