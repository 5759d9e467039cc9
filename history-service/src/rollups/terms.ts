import { isSlur } from '@reverse-hangman/shared/node/slurs';
import type { Connection } from '../database/database';
import { writeRows, type Numeric } from '../database/sql';
import { entryOf } from './entry-of';

export type Measure = 'word' | 'letter' | 'first-letter' | 'outcome' | 'record';

/** Something that is counted: its measure, and which word, letter, outcome or line of a record. */
export type Term = `${Measure}:${string}`;

export interface Glossary {
  /** By number, without their measures. */
  names: string[];
  idsByMeasure: Map<string, number[]>;
  ids: Map<Term, number>;
}

/** A copy of the Term table, which only ever grows. Tallies hold numbers in place of its names. */
export interface Terms {
  /** Brings the copy up to date. */
  read(connection: Connection): Promise<Glossary>;
  /** Gives numbers to the terms that have none yet. The caller holds the write lock. */
  number(transaction: Connection, terms: Iterable<Term>): Promise<Map<Term, number>>;
}

/** In the table once games have been counted by today's rules. Raise it when those change. */
export const edition: Term = 'record:edition 2';

const termsAtOnce = 1000;

export function createTerms(): Terms {
  const names: string[] = [];
  const idsByMeasure = new Map<string, number[]>();
  const ids = new Map<Term, number>();

  function learn(id: number, term: Term): void {
    const colon = term.indexOf(':');
    const [measure, name] = [term.slice(0, colon), term.slice(colon + 1)];
    names[id] = name;
    ids.set(term, id);
    // A word may have been counted before it was known as a slur.
    if (measure !== 'word' || !isSlur(name)) entryOf(idsByMeasure, measure, () => []).push(id);
  }

  async function read(connection: Connection): Promise<Glossary> {
    let rows;
    do {
      rows = await connection.$queryRaw<{ id: Numeric; name: Term }[]>`
        SELECT id, name FROM Term WHERE id >= ${ids.size} ORDER BY id LIMIT ${termsAtOnce}`;
      // Another read may have added some of these meanwhile.
      for (const { id, name } of rows) if (!ids.has(name)) learn(Number(id), name);
    } while (rows.length === termsAtOnce);
    return { names, ids, idsByMeasure };
  }

  return {
    read,
    async number(transaction, terms) {
      const known = (await read(transaction)).ids.size;
      const numbers = new Map<Term, number>();
      // These reach the copy with a later read, since the transaction may yet be rolled back.
      const added: { id: number; name: Term }[] = [];
      for (const name of new Set(terms)) {
        const id = ids.get(name) ?? known + added.length;
        if (id >= known) added.push({ id, name });
        numbers.set(name, id);
      }
      await writeRows(transaction, 'INSERT', 'Term', added);
      return numbers;
    },
  };
}
