import type { Clause } from './clauses';
import { depthOf, not, variableOf, type Literal, type Trail } from './trail';

export interface Analysis {
  /** Its first literal is the only one from the last guess, and its second the latest of the rest. */
  clause: Clause;
  /** The variables that led to the conflict. */
  culprits: number[];
}

/** Traces a conflict back to the one literal through which the last guess caused it. */
export function analyse(trail: Trail, conflict: readonly Literal[]): Analysis {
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
