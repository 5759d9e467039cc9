// Reads a file as it is at one moment, whether or not a server is using it or has migrated it.
import { setImmediate as nextTurn } from 'node:timers/promises';
import type Database from 'libsql';
import { entryOfRoom, parseDocument, parseGame } from '../format';
import { entryOfMessage, historySubscriber } from '../messages';
import type { Entry } from '../store';
import { hasTable, readSnapshot, statementsOn } from './database';
import { gameRows, replay, stepsByGame } from './journal';

const eachRow = (database: Database.Database, sql: string): Iterable<[string, string]> =>
  database.prepare(sql).raw().iterate() as Iterable<[string, string]>;

/** What the first release kept in tables of their own. */
export function* releasedEntries(database: Database.Database): Iterable<Entry> {
  if (!hasTable(statementsOn(database), 'rooms')) return;
  for (const [json] of eachRow(database, 'SELECT room FROM rooms ORDER BY rowid'))
    yield entryOfRoom(json);
  for (const [json] of eachRow(database, 'SELECT record FROM outbox ORDER BY rowid'))
    yield entryOfMessage(historySubscriber, json);
}

async function* entriesIn(database: Database.Database): AsyncIterable<Entry> {
  const statements = statementsOn(database);
  const selectPlayers = statements.reader('SELECT player_id FROM open_games WHERE game_id = ?');
  const rows = gameRows(statements);
  const steps = stepsByGame(statements);

  for (const [json] of eachRow(database, 'SELECT game FROM games')) {
    const stored = parseGame(json);
    const { game, moves: latest } = replay(stored, steps.get(stored.id) ?? []);
    const moves = [...rows.rowsOfMoves(game.id), latest].flat();
    yield { type: 'game', game, moves, openFor: selectPlayers(game.id) };
    // The driver frees the memory of its queries only between turns of the event loop.
    await nextTurn();
  }
  yield* releasedEntries(database);
  if (!hasTable(statements, 'documents')) return;
  for (const row of eachRow(database, 'SELECT subscriber, body FROM messages ORDER BY rowid'))
    yield entryOfMessage(...row);
  for (const [json] of eachRow(database, 'SELECT document FROM documents ORDER BY position'))
    yield { type: 'document', document: parseDocument(json) };
}

export const embeddedEntries = (file: string): AsyncIterable<Entry> =>
  readSnapshot(file, entriesIn);

export async function embeddedSiteId(file: string): Promise<string | null> {
  const ids = readSnapshot(file, (database) => {
    const statements = statementsOn(database);
    return hasTable(statements, 'site') ? statements.reader('SELECT id FROM site')() : [];
  });
  for await (const id of ids) return id;
  return null;
}
