import fc from 'fast-check';
import { patchBetween, patched } from './patch';

const throughJson = (value) => JSON.parse(JSON.stringify(value));

// Few names, so that two values often have the same shape.
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 4 },
    fc.constantFrom(null, 0, 1, '', 'é', false),
    fc.array(tie('value'), { maxLength: 3 }),
    fc.dictionary(fc.constantFrom('to', '0', '__proto__'), tie('value')),
  ),
}));

test('a stored patch turns any JSON value into any other', () => {
  fc.assert(
    fc.property(value, value, (before, after) => {
      const patch = throughJson(patchBetween(before, after));
      expect(throughJson(patched(throughJson(before), patch))).toEqual(throughJson(after));
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test.each([
  [{ a: 1 }, { a: undefined }],
  [{ a: undefined }, { a: { b: 1 } }],
  [[1], [undefined, 2]],
  [[], Object.assign([], { 2: 'sparse' })],
])('%j becomes %j, as JSON has them', (before, after) => {
  const patch = throughJson(patchBetween(before, after));
  expect(throughJson(patched(throughJson(before), patch))).toEqual(throughJson(after));
});

test('a patch holds only what has changed', () => {
  const before = { finished: [{ word: 'clock' }], guessed: ['a'] };
  expect(patchBetween(before, { ...before, guessed: ['a', 'b'] })).toEqual([
    ['guessed', [[1, { to: 'b' }]]],
  ]);
});
