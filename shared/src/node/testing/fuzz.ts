import fc from 'fast-check';

const { FUZZ_SEED = '1', FUZZ_TIMES = '1' } = process.env;

/** Parameters for fast-check. `FUZZ_TIMES` multiplies the cases, and `FUZZ_SEED` draws others. */
export const cases = (count) => ({ seed: Number(FUZZ_SEED), numRuns: count * Number(FUZZ_TIMES) });

export const fuzzTimeoutMs = 180_000 * Number(FUZZ_TIMES);

/** Arrays from `whole`, each with a few stretches cut out, repeated, or replaced by a `piece`. */
export function mutated(whole, piece) {
  const edit = fc.record({
    at: fc.nat(),
    length: fc.nat(8),
    put: fc.oneof(
      { weight: 4, arbitrary: piece },
      fc.constantFrom('nothing', 'twice', 'often', 'the end'),
    ),
  });

  function apply(items, { at, length, put }) {
    const start = at % (items.length + 1);
    if (put === 'the end') return items.slice(0, start);
    const stretch = items.slice(start, start + length);
    const times = { nothing: 0, twice: 2, often: 60 };
    const inserted = Array.isArray(put) ? put : Array(times[put]).fill(stretch).flat();
    return [...items.slice(0, start), ...inserted, ...items.slice(start + length)];
  }

  return fc
    .tuple(whole, fc.array(edit, { minLength: 1, maxLength: 4 }))
    .map(([items, edits]) => edits.reduce(apply, items));
}

export const mutatedText = (whole, piece) =>
  mutated(
    whole.map((text) => text.split('')),
    piece.map((text) => text.split('')),
  ).map((units) => units.join(''));

/** What has tripped up other programs that handle text. */
export const awkwardText = fc.constantFrom(
  ...['', ' ', '\t', '\n', '\r', '\0', '\u001b[2J', '\u0085', '\u00a0', '\u00ad', '\u2028'],
  ...['\u200d', '\u202e', '\ufeff', '\ufffd', '\ud800', '\udfff', '\u0301', '😀', '𝐚'],
  ...['İ', 'ı', 'ß', 'ẞ', 'ﬁ', 'ǅ', 'ﷺ', 'ŉ', '™', '٣', '１', '"', "'", '\\', '%', '%zz', '$&'],
  ...['__proto__', 'constructor', 'toString', '-1', '1e999', '9'.repeat(400)],
);
