import type { GameRecord } from '@reverse-hangman/shared/contracts/history';
import type { Counts, Outbox, Store } from '../store';
import { openDatabase } from './database';
import { embeddedGames } from './games';
import { putter } from './put';
import { embeddedRooms } from './rooms';
import { statementsOn, type Statements } from './statements';

function embeddedOutbox({ writer, reader, commit }: Statements): Outbox {
  const selectRecords = reader('SELECT record FROM outbox ORDER BY rowid LIMIT ? OFFSET ?');
  const deleteRecord = writer('DELETE FROM outbox WHERE game_id = ?');
  return {
    undelivered: ({ skip, take }) =>
      Promise.resolve(selectRecords(take, skip).map((json) => JSON.parse(json) as GameRecord)),
    async markDelivered(gameId) {
      await commit(() => deleteRecord(gameId));
    },
  };
}

/** Live state in one SQLite file, for one process. */
export function openEmbeddedStore(file: string): Store {
  const { database, close } = openDatabase(file);
  const statements = statementsOn(database);
  const put = putter(statements);
  const selectAny = statements.reader(
    'SELECT 1 FROM games UNION ALL SELECT 1 FROM rooms UNION ALL SELECT 1 FROM outbox LIMIT 1',
  );
  const selectCounts = statements.reader(
    `SELECT json_object(
       'playing', (SELECT count(DISTINCT game_id) FROM open_games),
       'rooms', (SELECT count(*) FROM rooms),
       'undelivered', (SELECT count(*) FROM outbox))`,
  );
  return {
    games: embeddedGames(statements),
    rooms: embeddedRooms(statements),
    outbox: embeddedOutbox(statements),
    checkReady: () => statements.commit(() => undefined),
    put: (entry) => statements.commit(() => put(entry)),
    isEmpty: () => Promise.resolve(selectAny().length === 0),
    counts: () => Promise.resolve(JSON.parse(selectCounts().join('')) as Counts),
    async close() {
      await statements.commit(() => null);
      close();
    },
  };
}
