import { assign, not, type Literal, type Trail } from './trail';

/** One of its literals must be true. The first two are watched: it is idle while neither is false. */
export type Clause = Literal[];

interface Lesson {
  clause: Clause;
  /** How many guesses it tied together. The fewer, the more often it will be of use. */
  glue: number;
}

export interface Clauses {
  /** By literal: the clauses to look at when it becomes false. */
  watchers: Clause[][];
  lessons: Lesson[];
}

const maxLessons = 6000;
const maxLearntLiterals = 1_000_000;

export const createClauses = (variables: number): Clauses => ({
  watchers: Array.from({ length: 2 * variables }, () => []),
  lessons: [],
});

export function watch({ watchers }: Clauses, clause: Clause): void {
  watchers[clause[0] ?? 0]?.push(clause);
  watchers[clause[1] ?? 0]?.push(clause);
}

/** Sets every literal that is the last hope of a clause. Gives a clause that has none left. */
export function propagate({ watchers }: Clauses, trail: Trail): Clause | null {
  const { values, literals } = trail;
  while (trail.followed < literals.length) {
    const lost = not(literals[trail.followed++] ?? 0);
    const watching = watchers[lost] ?? [];
    for (let index = watching.length - 1; index >= 0; index--) {
      const clause = watching[index] ?? [];
      const other = (clause[0] === lost ? clause[1] : clause[0]) ?? 0;
      if (values[other] === 1) continue;

      let spare = 2;
      while (spare < clause.length && values[clause[spare] ?? 0] === -1) spare++;
      if (spare < clause.length) {
        const heir = clause[spare] ?? 0;
        clause[0] = other;
        clause[1] = heir;
        clause[spare] = lost;
        watchers[heir]?.push(clause);
        const last = watching.pop() ?? clause;
        if (last !== clause) watching[index] = last;
      } else if (values[other] === -1) return clause;
      else assign(trail, other, clause);
    }
  }
  return null;
}

/** Drops the worse half of the lessons once they are many, which bounds the memory. */
export function forget(clauses: Clauses): void {
  const { lessons } = clauses;
  const size = lessons.reduce((sum, { clause }) => sum + clause.length, 0);
  if (lessons.length < maxLessons && size < maxLearntLiterals) return;
  lessons.reverse().sort((one, other) => one.glue - other.glue);
  const dropped = new Set(lessons.splice(lessons.length >> 1).map(({ clause }) => clause));
  clauses.watchers = clauses.watchers.map((all) => all.filter((clause) => !dropped.has(clause)));
}
