import { createSolver, demand, solve } from './solver';
import { not } from './trail';

const unguided = { rules: [], advise: (literal) => literal };

function seating(guests, chairs) {
  const sits = (guest, chair) => 2 * (guest * chairs + chair);
  const clauses = [];
  for (let guest = 0; guest < guests; guest++) {
    clauses.push(Array.from({ length: chairs }, (_, chair) => sits(guest, chair)));
    for (let other = 0; other < guest; other++)
      for (let chair = 0; chair < chairs; chair++)
        clauses.push([not(sits(guest, chair)), not(sits(other, chair))]);
  }
  const solver = createSolver(guests * chairs);
  for (const clause of clauses) demand(solver, clause);
  return { solver, clauses };
}

test('eight guests find eight chairs', () => {
  const { solver, clauses } = seating(8, 8);
  expect(solve(solver, unguided, () => false)).toBe('solved');
  const holds = (clause) => clause.some((literal) => solver.trail.values[literal] === 1);
  expect(clauses.every(holds)).toBe(true);
});

test('seven guests do not find six', () => {
  expect(solve(seating(7, 6).solver, unguided, () => false)).toBe('impossible');
});

test('a long search forgets lessons', () => {
  const { solver } = seating(12, 11);
  let most = 0;
  const hasForgotten = () => {
    const { length } = solver.clauses.lessons;
    most = Math.max(most, length);
    return length < most || most > 7000;
  };
  expect(solve(solver, unguided, hasForgotten)).toBe('out-of-time');
  expect(most).toBeLessThan(7000);
});
