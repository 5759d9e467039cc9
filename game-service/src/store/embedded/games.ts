import { limits } from '@reverse-hangman/shared/limits';
import { mapInSlices } from '../../in-slices';
import { historySubscriber, type Message, type WithMessages } from '../messages';
import {
  isExclusive,
  neverExpires,
  playerIdsOf,
  type Change,
  type GameStore,
  type Reseating,
  type StoredGame,
} from '../store';
import type { ActiveGames } from './active-games';
import type { Commit, Statements } from './database';

/** So few that the moves which share their commit hardly wait. */
const expiriesPerCommit = 50;
const expiryMsPerCommit = 8;
const rowsPerCommit = 10;

/** For inside a commit. */
export function messageInserter({ writer }: Statements): (message: Message) => void {
  const insert = writer('INSERT OR REPLACE INTO messages VALUES (?, ?, ?)');
  return ({ subscriber, id, json }) => void insert(subscriber, id, json);
}

function reseater(
  { writer }: Statements,
  commit: Commit,
  active: ActiveGames,
): (change: Reseating) => Promise<boolean> {
  const replaceRecord = writer('UPDATE messages SET body = ? WHERE id = ? AND subscriber = ?');
  // In JSON, an id is a whole string or begins a key.
  const swapIn = (column: string): string =>
    `${column} = replace(replace(${column}, '"' || ?2 || '"', '"' || ?3 || '"'), '"' || ?2 || ' ', '"' || ?3 || ' ')
     WHERE game_id = ?1`;
  const swaps = [
    `UPDATE moves SET ${swapIn('moves')} AND instr(moves, ?2)`,
    `UPDATE OR REPLACE move_keys SET ${swapIn('key')} AND instr(key, ?2)`,
    'UPDATE open_games SET player_id = ?3 WHERE game_id = ?1 AND player_id = ?2',
    'UPDATE seated SET player_id = ?3 WHERE game_id = ?1 AND player_id = ?2',
  ].map((sql) => writer(sql));

  const swapSomeMoves = writer(
    `UPDATE moves SET ${swapIn('moves')} AND rowid IN (
       SELECT rowid FROM moves WHERE game_id = ?1 AND instr(moves, '"' || ?2 || '"')
       LIMIT ${rowsPerCommit})`,
  );

  function reseat({ game, from, to, record }: Reseating): boolean {
    if (!active.save({ game })) return false;
    active.retire(game.id);
    if (record) replaceRecord(JSON.stringify(record), game.id, historySubscriber);
    if (from !== to) for (const swap of swaps) swap(game.id, from, to);
    return true;
  }

  return async (change) => {
    const { game, from, to } = change;
    // A long game's moves go ahead, a few at a time. Until the last step, it is still found by `from`.
    while (from !== to && (await commit(() => swapSomeMoves(game.id, from, to))) === rowsPerCommit);
    return commit(() => reseat(change));
  };
}

export function embeddedGames(
  statements: Statements,
  commit: Commit,
  active: ActiveGames,
  withMessages: WithMessages,
): GameStore {
  const { writer, reader } = statements;
  const markOpen = writer('INSERT OR IGNORE INTO open_games VALUES (?, ?, ?)');
  const markOver = writer('DELETE FROM open_games WHERE game_id = ?');
  const release = writer('DELETE FROM open_games WHERE game_id = ? AND player_id = ?');
  const insertMessage = messageInserter(statements);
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
  const countSlow = reader(
    `SELECT count(*) FROM open_games CROSS JOIN games ON id = game_id
     WHERE player_id = ? AND expires_at = ${neverExpires}`,
  );
  const slowGamesOf = (playerId: string): number => Number(countSlow(playerId)[0]);

  function hasRoom(playerId: string, game: StoredGame): boolean {
    if (game.days !== undefined) return slowGamesOf(playerId) < limits.slowGames;
    return !isExclusive(game) || selectOnline(playerId).length === 0;
  }

  function insert(game: StoredGame, messages: Message[]): boolean {
    const playerIds = playerIdsOf(game);
    if (selectId(game.id).length > 0) return false;
    if (!playerIds.every((id) => hasRoom(id, game))) return false;
    active.add(game);
    for (const id of playerIds) markOpen(game.id, id, Number(isExclusive(game)));
    messages.forEach(insertMessage);
    return true;
  }

  function update(change: Change, messages: Message[]): boolean {
    if (!active.save(change)) return false;
    const { game, record, released = [] } = change;
    for (const playerId of released) release(game.id, playerId);
    messages.forEach(insertMessage);
    if (record) {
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
    create: (game, events) =>
      withMessages({ events }, (messages) => commit(() => insert(game, messages))),
    load: (id) => Promise.resolve(active.load(id)),
    save: (change) => withMessages(change, (messages) => commit(() => update(change, messages))),
    reseat: reseater(statements, commit, active),
    movesOf: async (id) =>
      (await mapInSlices(active.movesOf(id), (some) => some.map(({ move }) => move))).flat(),
    hasKey: (id, key) => new Promise((resolve) => resolve(active.hasKey(id, key))),
    openGamesOf: (playerId, { skip, take }) =>
      loadAll(lastPlayedFirst(playerId).slice(skip, skip + take)),
    gamesOf: (playerId) => Promise.resolve(selectSeated(playerId)),
    onlineGameOf: async (playerId) => (await loadAll(selectOnline(playerId)))[0] ?? null,
    countSlowGamesOf: (playerId) => Promise.resolve(slowGamesOf(playerId)),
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
