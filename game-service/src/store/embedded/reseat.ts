import type { Reseating } from '../store';
import type { ActiveGames } from './active-games';
import type { Statements } from './statements';

/** Its work belongs inside a commit. */
export function reseater(
  { writer }: Statements,
  active: ActiveGames,
): (change: Reseating) => boolean {
  const replaceRecord = writer('UPDATE outbox SET record = ? WHERE game_id = ?');
  // In JSON, an id is a whole string or begins a key.
  const swapIn = (column: string): string =>
    `${column} = replace(replace(${column}, '"' || ?2 || '"', '"' || ?3 || '"'), '"' || ?2 || ' ', '"' || ?3 || ' ')
     WHERE game_id = ?1 AND instr(${column}, ?2)`;
  const swaps = [
    `UPDATE moves SET ${swapIn('moves')}`,
    `UPDATE OR REPLACE move_keys SET ${swapIn('key')}`,
    'UPDATE open_games SET player_id = ?3 WHERE game_id = ?1 AND player_id = ?2',
    'UPDATE seated SET player_id = ?3 WHERE game_id = ?1 AND player_id = ?2',
  ].map((sql) => writer(sql));

  return ({ game, from, to, record }) => {
    if (!active.save({ game })) return false;
    active.retire(game.id);
    if (record) replaceRecord(JSON.stringify(record), game.id);
    if (from !== to) for (const swap of swaps) swap(game.id, from, to);
    return true;
  };
}
