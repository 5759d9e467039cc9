import { existsSync } from 'node:fs';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { GameRecord, RecordedMove } from '@reverse-hangman/shared/contracts/history';
import type { StoredRoom } from '../../rooms/room';
import type { Entry } from '../entry';
import type { StoredGame } from '../store';
import { openSnapshot } from './database';
import { parseStored } from './statements';

/** All that a file holds at one moment, whether or not a server is using it. */
export async function* embeddedEntries(file: string): AsyncIterable<Entry> {
  if (!existsSync(file)) return;
  const database = openSnapshot(file);
  const rows = <Row>(sql: string): Iterable<Row> =>
    database.prepare(sql).raw().iterate() as Iterable<Row>;
  try {
    for (const [game, moves, openFor] of rows<[string, string, string]>(
      `SELECT game,
         (SELECT json_group_array(json_array(move, key) ORDER BY version) FROM moves WHERE game_id = id),
         (SELECT json_group_array(player_id) FROM open_games WHERE game_id = id)
       FROM games`,
    )) {
      yield {
        type: 'game',
        game: parseStored(game) as StoredGame,
        moves: (JSON.parse(moves) as [string, string | null][]).map(([move, key]) => ({
          move: JSON.parse(move) as RecordedMove,
          key,
        })),
        openFor: JSON.parse(openFor) as string[],
      };
      await nextTurn();
    }
    for (const [room] of rows<[string]>('SELECT room FROM rooms ORDER BY rowid'))
      yield { type: 'room', room: parseStored(room) as StoredRoom };
    for (const [record] of rows<[string]>('SELECT record FROM outbox ORDER BY rowid'))
      yield { type: 'record', record: JSON.parse(record) as GameRecord };
  } finally {
    database.close();
  }
}
