import type { GameRecord } from '@reverse-hangman/shared/contracts/history';
import type { Outbox, Store } from '../store';
import { openDatabase } from './database';
import { embeddedGames } from './games';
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
  return {
    games: embeddedGames(statements),
    rooms: embeddedRooms(statements),
    outbox: embeddedOutbox(statements),
    async close() {
      await statements.commit(() => null);
      close();
    },
  };
}
