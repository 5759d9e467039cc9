import type { GameRecord } from '@reverse-hangman/shared/contracts/history';
import { refusalFor, watchFile } from '@reverse-hangman/shared/node/sqlite-faults';
import type { SiteStore } from '../site-store';
import type { Counts, Outbox } from '../store';
import { activeGames } from './active-games';
import { openDatabase } from './database';
import { foldJournal, startFolding, usualLag, type Lag } from './folding';
import { gameRows } from './game-rows';
import { embeddedGames } from './games';
import { groupCommits, inTransaction, type Commit } from './group-commit';
import { openJournal, stepsByGame } from './journal';
import { siteIdIn } from './site-id';
import { putter } from './put';
import { embeddedRooms } from './rooms';
import { statementsOn, type Statements } from './statements';

function embeddedOutbox({ writer, reader }: Statements, commit: Commit): Outbox {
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
export function openEmbeddedStore(file: string, maxLag: Lag = usualLag): SiteStore {
  const { database, close } = openDatabase(file);
  const watch = watchFile(file);
  const statements = statementsOn(database, watch.note);
  const rows = gameRows(statements);
  const journal = openJournal(statements);
  try {
    inTransaction(database, () => foldJournal(stepsByGame(statements), rows, journal));
  } catch (error) {
    throw watch.fault() ? refusalFor(watch.fault(), file) : error;
  }

  const active = activeGames(rows, journal);
  const commit = groupCommits(database, active, watch.note);
  const stopFolding = startFolding(active, journal, commit, maxLag);
  const put = putter(statements, rows);
  const probe = statements.writer('REPLACE INTO probe VALUES (1, random())');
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
    games: embeddedGames(statements, commit, active),
    rooms: embeddedRooms(statements, commit),
    outbox: embeddedOutbox(statements, commit),
    siteId: siteIdIn(statements, commit),
    async checkReady() {
      await watch.check((statement) => commit(() => void database.exec(statement)));
      await commit(() => void probe());
    },
    put: (entry) => commit(() => put(entry)),
    clear: () =>
      commit(() => {
        for (const id of [...active.all.keys()]) active.retire(id);
        journal.discard();
        for (const table of ['games', 'journal', 'rooms', 'outbox'])
          database.exec(`DELETE FROM ${table}`);
      }),
    isEmpty: () => Promise.resolve(selectAny().length === 0),
    counts: () => Promise.resolve(JSON.parse(selectCounts().join('')) as Counts),
    async close() {
      await Promise.allSettled([commit(() => null)]);
      await stopFolding();
      close();
    },
  };
}
