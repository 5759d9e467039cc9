import type { Reseating } from '../store';
import type { ActiveGames } from './active-games';
import type { Commit } from './group-commit';
import type { Statements } from './statements';

const rowsPerCommit = 10;

export function reseater(
  { writer }: Statements,
  commit: Commit,
  active: ActiveGames,
): (change: Reseating) => Promise<boolean> {
  const replaceRecord = writer('UPDATE outbox SET record = ? WHERE game_id = ?');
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
    if (record) replaceRecord(JSON.stringify(record), game.id);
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
