import type { Documents, StoredDocument } from '../collections';
import { parseDocument } from '../format';
import type { Statements } from './database';
import type { Commit } from './group-commit';

const rowOf = (document: StoredDocument): unknown[] => {
  const { collection, id, lists, value } = document;
  const texts = [lists, document].map((part) => JSON.stringify(part));
  return [collection, id, value.version, value.wakeAt, ...texts];
};

/** For inside a commit. It gives false if the id is taken. */
export function documentInserter({ writer }: Statements): (document: StoredDocument) => boolean {
  const insert = writer('INSERT OR IGNORE INTO documents VALUES (NULL, ?, ?, ?, ?, ?, ?)');
  return (document) => insert(...rowOf(document)) === 1;
}

export function embeddedDocuments(statements: Statements, commit: Commit): Documents {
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

  return {
    load: (collection, id) => Promise.resolve(select(collection, id).map(parseDocument)[0] ?? null),
    save: (document) =>
      commit(() =>
        document.value.version === 0 ? insert(document) : update(...rowOf(document)) === 1,
      ),
    remove: ({ collection, id, value }) =>
      commit(() => remove(collection, id, value.version) === 1),
    list: (collection, name, { skip, take }) =>
      Promise.resolve(selectList(collection, name, take, skip).map(parseDocument)),
    ids: (collection) => Promise.resolve(selectIds(collection)),
    count: (collection) => Promise.resolve(Number(selectCount(collection)[0])),
    due: (collection, now) => Promise.resolve(selectDue(collection, now)),
  };
}
