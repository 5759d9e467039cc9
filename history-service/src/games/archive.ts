import type { Database } from '../database/database';
import { createWriter, type Writer } from '../database/writer';
import { createTerms, type Terms } from '../rollups/terms';

/** Where finished games are kept, with all that it takes to read and write them. */
export interface Archive {
  database: Database;
  write: Writer;
  terms: Terms;
  now: () => number;
}

export const createArchive = (database: Database, now: () => number): Archive => ({
  database,
  write: createWriter(database),
  terms: createTerms(),
  now,
});
