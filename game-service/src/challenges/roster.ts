// Who has a place in a challenge's table. It is one document, so that two replicas cannot both give
// away the last place. It holds each row's version, so that a reader loads only what has changed.
import { oneAtATime } from '../one-at-a-time';
import { collectionIn, type Documents, type Versioned } from '../store/collections';
import { storedFormat } from '../store/store';

export interface Roster extends Versioned {
  code: string;
  /** Entrants' ids and versions, in the order in which they came. */
  rows: [id: string, version: number][];
}

type Rows = Map<string, number>;

export interface Rosters {
  /** An empty one, if nobody has entered. */
  load(code: string): Promise<Roster>;
  /** Gives the rows as they were stored. Edits that wait for one roster share a write. */
  change(code: string, edit: (rows: Rows) => unknown): Promise<ReadonlyMap<string, number>>;
  remove(code: string): Promise<void>;
}

export function createRosters(documents: Documents, onChanged: (code: string) => void): Rosters {
  const rosters = collectionIn<Roster>(documents, { name: 'roster', idOf: ({ code }) => code });
  const inOrder = oneAtATime();
  const waiting = new Map<string, { edits: ((rows: Rows) => unknown)[]; stored: Promise<Rows> }>();

  const load: Rosters['load'] = async (code) =>
    (await rosters.load(code)) ?? {
      format: storedFormat,
      version: -1,
      wakeAt: null,
      code,
      rows: [],
    };

  async function store(code: string, edits: ((rows: Rows) => unknown)[]): Promise<Rows> {
    const before = await load(code);
    const rows = new Map(before.rows);
    for (const edit of edits) edit(rows);
    const isSame =
      rows.size === before.rows.length &&
      before.rows.every(([id, version]) => rows.get(id) === version);
    if (isSame) return rows;
    if (!(await rosters.save({ ...before, version: before.version + 1, rows: [...rows] })))
      return store(code, edits);
    onChanged(code);
    return rows;
  }

  const remove: Rosters['remove'] = async (code) => {
    const roster = await rosters.load(code);
    if (roster && !(await rosters.remove(roster))) await remove(code);
  };

  return {
    load,
    change(code, edit) {
      let batch = waiting.get(code);
      if (!batch) {
        const edits: ((rows: Rows) => unknown)[] = [];
        const stored = inOrder(code, () => {
          waiting.delete(code);
          return store(code, edits);
        });
        waiting.set(code, (batch = { edits, stored }));
      }
      batch.edits.push(edit);
      return batch.stored;
    },
    remove,
  };
}
