import type Database from 'libsql';

export interface Statements {
  /** Prepares a statement that changes rows, and says how many. */
  writer: (sql: string) => (...values: unknown[]) => number;
  /** Prepares a statement that gives one column of text. */
  reader: (sql: string) => (...values: unknown[]) => string[];
}

export const statementsOn = (database: Database.Database): Statements => ({
  writer(sql) {
    const statement = database.prepare(sql);
    return (...values) => statement.run(values).changes;
  },
  reader(sql) {
    const statement = database.prepare(sql).raw();
    return (...values) => (statement.all(values) as [string][]).map(([text]) => text);
  },
});
