import { existsSync } from 'node:fs';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { GameRecord } from '@reverse-hangman/shared/contracts/history';
import { damagedFile, refusalFor } from '@reverse-hangman/shared/node/sqlite-faults';
import type { StoredRoom } from '../../rooms/room';
import type { Entry } from '../entry';
import { parseStored, type StoredGame } from '../store';
import { openSnapshot } from './database';
import { gameRows } from './game-rows';
import { replay, stepsByGame } from './journal';
import { statementsOn } from './statements';

/** All that a file holds at one moment, whether or not a server is using it. */
export async function* embeddedEntries(file: string): AsyncIterable<Entry> {
  if (!existsSync(file)) return;
  const database = openSnapshot(file);
  const eachRow = (sql: string): Iterable<[string]> =>
    database.prepare(sql).raw().iterate() as Iterable<[string]>;
  try {
    const statements = statementsOn(database);
    const selectPlayers = statements.reader('SELECT player_id FROM open_games WHERE game_id = ?');
    const rows = gameRows(statements);
    const steps = stepsByGame(statements);

    for (const [json] of eachRow('SELECT game FROM games')) {
      const stored = parseStored(json) as StoredGame;
      const { game, moves } = replay(stored, steps.get(stored.id) ?? []);
      const openFor = selectPlayers(game.id);
      yield { type: 'game', game, moves: [...rows.moves(game.id), ...moves], openFor };
      // The driver frees the memory of its queries only between turns of the event loop.
      await nextTurn();
    }
    for (const [json] of eachRow('SELECT room FROM rooms ORDER BY rowid'))
      yield { type: 'room', room: parseStored(json) as StoredRoom };
    for (const [json] of eachRow('SELECT record FROM outbox ORDER BY rowid'))
      yield { type: 'record', record: JSON.parse(json) as GameRecord };
  } catch (error) {
    throw error instanceof SyntaxError ? damagedFile(file) : refusalFor(error, file);
  } finally {
    database.exec('ROLLBACK');
    database.close();
  }
}
