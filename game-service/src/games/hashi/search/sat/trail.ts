/** Twice a variable for "it is true", and one more for "it is false". */
export type Literal = number;

export const not = (literal: Literal): Literal => literal ^ 1;
export const variableOf = (literal: Literal): number => literal >> 1;

/** What is taken to be true so far, in order, and why. */
export interface Trail {
  literals: Literal[];
  /** By literal: 1 if true, -1 if false, 0 if open. */
  values: Int8Array;
  /** Where each guess stands in `literals`. */
  guesses: number[];
  /** By variable: how many guesses had been made when it was set. */
  depths: Int32Array;
  /** By variable: the clause that forced it, or none for a guess. */
  reasons: (readonly Literal[] | undefined)[];
  /** How many of `literals` have had their consequences drawn. */
  followed: number;
  /** How many of `literals` the rules have let pass. */
  passed: number;
}

export const createTrail = (variables: number): Trail => ({
  literals: [],
  values: new Int8Array(2 * variables),
  guesses: [],
  depths: new Int32Array(variables),
  reasons: Array.from({ length: variables }, () => undefined),
  followed: 0,
  passed: 0,
});

export const depthOf = ({ depths }: Trail, literal: Literal): number =>
  depths[variableOf(literal)] ?? 0;

export function assign(trail: Trail, literal: Literal, reason?: readonly Literal[]): void {
  trail.values[literal] = 1;
  trail.values[not(literal)] = -1;
  trail.depths[variableOf(literal)] = trail.guesses.length;
  trail.reasons[variableOf(literal)] = reason;
  trail.literals.push(literal);
}

export function guess(trail: Trail, literal: Literal): void {
  trail.guesses.push(trail.literals.length);
  assign(trail, literal);
}

/** Keeps the first `depth` guesses with all that they force, and gives the literals it took back. */
export function retreat(trail: Trail, depth: number): Literal[] {
  const [start = trail.literals.length] = trail.guesses.splice(depth);
  const undone = trail.literals.splice(start);
  for (const literal of undone) trail.values[literal] = trail.values[not(literal)] = 0;
  trail.followed = Math.min(trail.followed, start);
  trail.passed = Math.min(trail.passed, start);
  return undone;
}
