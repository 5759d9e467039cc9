import { damagedFile, refusalFor, watchFile } from '@reverse-hangman/shared/node/sqlite-faults';
import { createSubscriptions, historySubscriber, messageOf } from '../messages';
import { isExclusive, type Entry, type Outbox, type Store } from '../store';
import { activeGames, startFolding, type Lag } from './active-games';
import { openDatabase, statementsOn, type Statements } from './database';
import { documentInserter, embeddedDocuments } from './documents';
import { releasedEntries } from './entries';
import { gameRows, type GameRows } from './game-rows';
import { embeddedGames, messageInserter } from './games';
import { groupCommits, inTransaction, type Commit } from './group-commit';
import { openJournal, recover } from './journal';

function embeddedOutbox<Body>(
  { writer, reader }: Statements,
  commit: Commit,
  subscriber: string,
): Outbox<Body> {
  const select = reader(
    'SELECT body FROM messages WHERE subscriber = ? ORDER BY rowid LIMIT ? OFFSET ?',
  );
  const remove = writer('DELETE FROM messages WHERE subscriber = ? AND id = ?');
  return {
    undelivered: ({ skip, take }) =>
      Promise.resolve(select(subscriber, take, skip).map((json) => JSON.parse(json) as Body)),
    markDelivered: (id) => commit(() => void remove(subscriber, id)),
  };
}

/** For a store that is being filled, and in which nobody plays yet. */
function entryInserter(statements: Statements, rows: GameRows): (entry: Entry) => void {
  const deleteGame = statements.writer('DELETE FROM games WHERE id = ?');
  const markOpen = statements.writer('INSERT OR REPLACE INTO open_games VALUES (?, ?, ?)');
  const insertDocument = documentInserter(statements);
  const insertMessage = messageInserter(statements);

  return (entry) => {
    if (entry.type === 'document') insertDocument(entry.document);
    else if (entry.type !== 'game') insertMessage(messageOf(entry));
    else {
      const { game, moves, openFor } = entry;
      const texts = moves.map((made) => JSON.stringify(made));
      deleteGame(game.id);
      rows.write(game, texts);
      for (const id of openFor) markOpen(game.id, id, Number(isExclusive(game)));
    }
  };
}

const tables = ['games', 'journal', 'documents', 'messages'];

/** Live state in one SQLite file, for one process. */
export function openEmbeddedStore(file: string, maxLag?: Lag): Store {
  const { database, close } = openDatabase(file);
  const watch = watchFile(file);
  const statements = statementsOn(database, watch.note);
  const { reader, writer } = statements;
  const rows = gameRows(statements);
  const insert = entryInserter(statements, rows);
  try {
    inTransaction(database, () => {
      recover(statements, rows);
      for (const entry of releasedEntries(database)) insert(entry);
      database.exec('DROP TABLE IF EXISTS rooms; DROP TABLE IF EXISTS outbox');
    });
  } catch (error) {
    throw error instanceof SyntaxError
      ? damagedFile(file)
      : refusalFor(watch.fault() ?? error, file);
  }

  const journal = openJournal(statements);
  const active = activeGames(rows, journal);
  const commit = groupCommits(database, active, watch.note);
  const stopFolding = startFolding(active, journal, commit, maxLag);
  const subscriptions = createSubscriptions();

  const probe = writer('REPLACE INTO probe VALUES (1, random())');
  const selectSiteId = reader('SELECT id FROM site');
  const replaceSiteId = writer('REPLACE INTO site (rowid, id) VALUES (1, ?)');
  const selectAny = reader(
    'SELECT 1 FROM games UNION ALL SELECT 1 FROM documents UNION ALL SELECT 1 FROM messages LIMIT 1',
  );
  const countPlaying = reader('SELECT count(DISTINCT game_id) FROM open_games');
  const countMessages = reader('SELECT count(*) FROM messages WHERE subscriber = ?');

  return {
    games: embeddedGames(statements, commit, active, subscriptions),
    documents: embeddedDocuments(statements, commit),
    outbox: embeddedOutbox(statements, commit, historySubscriber),
    outboxFor(subscriber, wants) {
      subscriptions.add(subscriber, wants);
      return embeddedOutbox(statements, commit, subscriber);
    },
    onMessage: subscriptions.onMessage,
    siteId: {
      read: () => new Promise((resolve) => resolve(selectSiteId()[0] ?? null)),
      write: (id) => commit(() => void replaceSiteId(id)),
    },
    async checkReady() {
      await watch.check((statement) => commit(() => void database.exec(statement)));
      await commit(() => void probe());
    },
    put: (entry) => commit(() => insert(entry)),
    clear: () =>
      commit(() => {
        for (const id of [...active.all.keys()]) active.retire(id);
        journal.discard();
        for (const table of tables) database.exec(`DELETE FROM ${table}`);
      }),
    isEmpty: () => Promise.resolve(selectAny().length === 0),
    counts: () =>
      Promise.resolve({
        playing: Number(countPlaying()[0]),
        undelivered: Number(countMessages(historySubscriber)[0]),
      }),
    async close() {
      await Promise.allSettled([commit(() => null)]);
      await stopFolding();
      close();
    },
  };
}
