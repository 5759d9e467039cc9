import type { Database } from '../database/database';
import { createWriter, type Writer } from '../database/writer';

/** Where finished games are kept, with all that it takes to read and write them. */
export interface Archive {
  database: Database;
  /** For lists and statistics, which may read many rows. */
  reader: Database;
  write: Writer;
  now: () => number;
}

export const createArchive = (
  database: Database,
  now: () => number,
  reader: Database = database,
): Archive => ({ database, reader, write: createWriter(database), now });
