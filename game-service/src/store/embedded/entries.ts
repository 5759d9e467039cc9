// Reads a file as it is at one moment, whether or not a server is using it or has migrated it.
import { existsSync } from 'node:fs';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { damagedFile, refusalFor } from '@reverse-hangman/shared/node/sqlite-faults';
import type Database from 'libsql';
import { entryOfRoom, parseDocument, parseGame } from '../format';
import { entryOfMessage, historySubscriber } from '../messages';
import type { Entry } from '../store';
import { hasTable, openSnapshot, statementsOn } from './database';
import { gameRows } from './game-rows';
import { replay, stepsByGame } from './journal';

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

export async function* embeddedEntries(file: string): AsyncIterable<Entry> {
  if (!existsSync(file)) return;
  const database = openSnapshot(file);
  try {
    yield* entriesIn(database);
  } catch (error) {
    throw error instanceof SyntaxError ? damagedFile(file) : refusalFor(error, file);
  } finally {
    database.exec('ROLLBACK');
    database.close();
  }
}

export function embeddedSiteId(file: string): string | null {
  if (!existsSync(file)) return null;
  const database = openSnapshot(file);
  try {
    const statements = statementsOn(database);
    if (!hasTable(statements, 'site')) return null;
    return statements.reader('SELECT id FROM site')()[0] ?? null;
  } catch (error) {
    throw refusalFor(error, file);
  } finally {
    database.exec('ROLLBACK');
    database.close();
  }
}
