import { damagedFile, refusalFor, watchFile } from '@reverse-hangman/shared/node/sqlite-faults';
import type { Documents, StoredDocument } from '../collections';
import { parseDocument } from '../format';
import { historySubscriber, messageOf, openOutboxes } from '../messages';
import { isExclusive, type Entry, type Outbox, type Store } from '../store';
import { activeGames } from './active-games';
import {
  groupCommits,
  inTransaction,
  openDatabase,
  statementsOn,
  type Commit,
  type Statements,
} from './database';
import { releasedEntries } from './entries';
import { startFolding, type Lag } from './folding';
import { embeddedGames, messageInserter } from './games';
import { gameRows, recover, textOf, type GameRows } from './journal';

const rowOf = (document: StoredDocument): unknown[] => {
  const { collection, id, lists, value } = document;
  const texts = [lists, document].map((part) => JSON.stringify(part));
  return [collection, id, value.version, value.wakeAt, ...texts];
};

/** For inside a commit. It gives false if the id is taken. */
function documentInserter({ writer }: Statements): (document: StoredDocument) => boolean {
  const insert = writer('INSERT OR IGNORE INTO documents VALUES (NULL, ?, ?, ?, ?, ?, ?)');
  return (document) => insert(...rowOf(document)) === 1;
}

function embeddedDocuments(statements: Statements, commit: Commit): Documents {
  const { writer, reader } = statements;
  const insert = documentInserter(statements);
  const update = writer(
    `UPDATE documents SET version = ?3, wake_at = ?4, lists = ?5, document = ?6
     WHERE collection = ?1 AND id = ?2 AND version = ?3 - 1`,
  );
  const remove = writer('DELETE FROM documents WHERE collection = ? AND id = ? AND version = ?');
  const select = reader('SELECT document FROM documents WHERE collection = ? AND id = ?');
  const selectList = reader(
    `SELECT document FROM lists JOIN documents USING (position)
     WHERE lists.collection = ? AND name = ? ORDER BY lists.position DESC LIMIT ? OFFSET ?`,
  );
  const selectIds = reader('SELECT id FROM documents WHERE collection = ?');
  const selectCount = reader('SELECT count(*) FROM documents WHERE collection = ?');
  const selectDue = reader('SELECT id FROM documents WHERE collection = ? AND wake_at <= ?');

  return (collection) => ({
    load: (id) => Promise.resolve(select(collection, id).map(parseDocument)[0] ?? null),
    save: (document) =>
      commit(() =>
        document.value.version === 0 ? insert(document) : update(...rowOf(document)) === 1,
      ),
    remove: ({ id, value }) => commit(() => remove(collection, id, value.version) === 1),
    list: (name, { skip, take }) =>
      Promise.resolve(selectList(collection, name, take, skip).map(parseDocument)),
    ids: () => Promise.resolve(selectIds(collection)),
    count: () => Promise.resolve(Number(selectCount(collection)[0])),
    due: (now) => Promise.resolve(selectDue(collection, now)),
  });
}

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
  const markOpen = statements.writer('INSERT OR IGNORE INTO open_games VALUES (?, ?, ?)');
  const insertDocument = documentInserter(statements);
  const insertMessage = messageInserter(statements);

  return (entry) => {
    if (entry.type === 'document') insertDocument(entry.document);
    else if (entry.type !== 'game') insertMessage(messageOf(entry));
    else {
      const { game, moves, openFor } = entry;
      deleteGame(game.id);
      rows.write(game, moves.map(textOf));
      for (const id of openFor) markOpen(game.id, id, Number(isExclusive(game)));
    }
  };
}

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

  const active = activeGames(statements, rows);
  const commit = groupCommits(database, active, watch.note);
  const stopFolding = startFolding(active, commit, maxLag);
  const { withMessages, ...outboxes } = openOutboxes((name) =>
    embeddedOutbox(statements, commit, name),
  );

  const probe = writer('REPLACE INTO probe VALUES (1, random())');
  const selectSiteId = reader('SELECT id FROM site');
  const replaceSiteId = writer('REPLACE INTO site (rowid, id) VALUES (1, ?)');
  const selectAny = reader(
    'SELECT 1 FROM games UNION ALL SELECT 1 FROM documents UNION ALL SELECT 1 FROM messages LIMIT 1',
  );
  const countPlaying = reader('SELECT count FROM playing');
  const countMessages = reader('SELECT count(*) FROM messages WHERE subscriber = ?');

  return {
    ...outboxes,
    games: embeddedGames(statements, commit, active, withMessages),
    documents: embeddedDocuments(statements, commit),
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
        for (const table of ['games', 'journal', 'documents', 'messages'])
          database.exec(`DELETE FROM ${table}`);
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
