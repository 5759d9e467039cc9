// Conflict-driven clause learning: guess, follow the clauses, and turn each dead end into a new one.
import { blame, createAgenda, nextGuess, reopen, type Agenda } from './agenda';
import { createClauses, forget, propagate, watch, type Clause, type Clauses } from './clauses';
import {
  assign,
  createTrail,
  depthOf,
  guess,
  not,
  retreat,
  variableOf,
  type Literal,
  type Trail,
} from './trail';

interface Analysis {
  /** Its first literal is the only one from the last guess, and its second the latest of the rest. */
  clause: Clause;
  /** The variables that led to the conflict. */
  culprits: number[];
}

/** Traces a conflict back to the one literal through which the last guess caused it. */
function analyse(trail: Trail, conflict: readonly Literal[]): Analysis {
  const culprits = new Set<number>();
  const earlier: Literal[] = [];
  let pending = 0;
  let position = trail.literals.length;
  let cause: Literal;

  let reason = conflict;
  do {
    for (const literal of reason) {
      const depth = depthOf(trail, literal);
      if (depth === 0 || culprits.has(variableOf(literal))) continue;
      culprits.add(variableOf(literal));
      if (depth === trail.guesses.length) pending++;
      else earlier.push(literal);
    }
    do cause = trail.literals[--position] ?? 0;
    while (!culprits.has(variableOf(cause)));
    reason = trail.reasons[variableOf(cause)] ?? [];
  } while (--pending > 0);

  const followsFromTheRest = (literal: Literal): boolean =>
    trail.reasons[variableOf(literal)]?.every(
      (other) => culprits.has(variableOf(other)) || depthOf(trail, other) === 0,
    ) ?? false;

  const rest = earlier
    .filter((literal) => !followsFromTheRest(literal))
    .sort((one, other) => depthOf(trail, other) - depthOf(trail, one));
  return { clause: [not(cause), ...rest], culprits: [...culprits] };
}

interface Solver {
  trail: Trail;
  clauses: Clauses;
  agenda: Agenda;
  isRefuted: boolean;
}

/**
 * A rule too large to be written out as clauses. Before each guess it is told what was set since
 * it last agreed, and may object with a clause that follows from it and has only false literals.
 */
export type Rule = (trail: Trail, news: readonly Literal[]) => Clause | null;

interface Guide {
  rules: Rule[];
  /** May turn a guess into its opposite. */
  advise(literal: Literal): Literal;
}

type Outcome = 'solved' | 'impossible' | 'out-of-time';

const conflictsPerRun = 100;

export const createSolver = (variables: number): Solver => ({
  trail: createTrail(variables),
  clauses: createClauses(variables),
  agenda: createAgenda(variables),
  isRefuted: false,
});

function backUp({ trail, agenda }: Solver, depth: number): void {
  if (depth < trail.guesses.length)
    for (const literal of retreat(trail, depth)) reopen(agenda, literal);
}

/** Takes back every guess. */
export function demand(solver: Solver, clause: Clause): void {
  const { trail } = solver;
  backUp(solver, 0);
  if (clause.some((literal) => trail.values[literal] === 1)) return;
  const open = clause.filter((literal) => trail.values[literal] === 0);
  if (open.length > 1) watch(solver.clauses, open);
  else if (open[0] === undefined) solver.isRefuted = true;
  else assign(trail, open[0]);
}

function learn(solver: Solver, conflict: Clause): void {
  const { trail, clauses } = solver;
  const depth = conflict.reduce((most, literal) => Math.max(most, depthOf(trail, literal)), 0);
  solver.isRefuted = depth === 0;
  if (solver.isRefuted) return;

  backUp(solver, depth);
  const { clause, culprits } = analyse(trail, conflict);
  const [forced = 0, latest] = clause;
  const glue = new Set(clause.map((literal) => depthOf(trail, literal))).size;
  blame(solver.agenda, culprits);
  backUp(solver, latest === undefined ? 0 : depthOf(trail, latest));
  assign(trail, forced, clause);
  if (latest === undefined) return;
  watch(clauses, clause);
  clauses.lessons.push({ clause, glue });
}

function objection(rules: Rule[], trail: Trail): Clause | null {
  const news = trail.literals.slice(trail.passed);
  for (const rule of rules) {
    const clause = rule(trail, news);
    if (clause) return clause;
  }
  trail.passed = trail.literals.length;
  return null;
}

/** Luby's sequence, from run 1: 1, 1, 2, 1, 1, 2, 4, … */
function lengthOf(run: number): number {
  const half = 2 ** Math.floor(Math.log2(run));
  return run === 2 * half - 1 ? half : lengthOf(run - half + 1);
}

/** When it says `solved`, the trail holds the solution. */
export function solve(solver: Solver, guide: Guide, isOutOfTime: () => boolean): Outcome {
  const { trail, clauses, agenda } = solver;
  let run = 1;
  let conflicts = 0;
  while (!solver.isRefuted) {
    if (isOutOfTime()) return 'out-of-time';
    const conflict = propagate(clauses, trail) ?? objection(guide.rules, trail);
    if (conflict) {
      learn(solver, conflict);
      if (++conflicts % conflictsPerRun === 0) forget(clauses);
    } else if (conflicts >= conflictsPerRun * lengthOf(run)) {
      backUp(solver, 0);
      conflicts = 0;
      run++;
    } else {
      const literal = nextGuess(agenda, trail);
      if (literal === null) return 'solved';
      guess(trail, guide.advise(literal));
    }
  }
  return 'impossible';
}
