import type Database from 'libsql';

export interface Statements {
  /** Prepares a statement that changes rows, and says how many. */
  writer: (sql: string) => (...values: unknown[]) => number;
  /** Prepares a statement that gives one column of text. */
  reader: (sql: string) => (...values: unknown[]) => string[];
}

/** A read that fails throws what `explain` gives. A write is explained by its commit. */
export const statementsOn = (
  database: Database.Database,
  explain = (error: unknown): unknown => error,
): Statements => ({
  writer(sql) {
    const statement = database.prepare(sql);
    return (...values) => statement.run(values).changes;
  },
  reader(sql) {
    const statement = database.prepare(sql).raw();
    return (...values) => {
      try {
        return (statement.all(values) as [string][]).map(([text]) => text);
      } catch (error) {
        throw explain(error);
      }
    };
  },
});
