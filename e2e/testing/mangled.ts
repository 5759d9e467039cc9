import { awkwardText } from '@reverse-hangman/shared/node/testing/fuzz';
import fc from 'fast-check';

/** As JSON text, since `JSON.stringify` can write few of them. */
const awkwardValue = fc.oneof(
  awkwardText.map((text) => JSON.stringify(text)),
  fc.constantFrom(
    ...['null', 'true', '[]', '{}', '[null]', '0', '-0', '1', '2', '-1', '0.5', '1e999', '-1e999'],
    ...['4294967296', '9007199254740993', '"1"', '[0,0]', '[2,0]', '[-1,2]', '[0,1e15]'],
    ...['{"__proto__":{"type":"resign"}}', '{"toString":null,"valueOf":null}', '{"length":1e9}'],
    `${'['.repeat(1500)}${']'.repeat(1500)}`,
    `${'{"a":'.repeat(500)}0${'}'.repeat(500)}`,
    `"${'a'.repeat(3000)}"`,
  ),
  fc.json({ maxDepth: 2, stringUnit: 'binary' }),
);

const fieldName = fc.constantFrom(
  ...['__proto__', 'constructor', 'toJSON', 'type', 'seat', 'key', 'move', 'playerId', 'loss'],
  ...['gameId', 'roomCode', 'rooms', 'queue', 'token', 'marks', 'thinking', 'checked'],
);

const isNested = (value) => typeof value === 'object' && value !== null;

/** Follows `path` into a value. There it replaces, drops or adds a field, and writes it all out. */
function written(value, [step, ...path], change) {
  if (!isNested(value)) return change.value;
  const fields = Object.entries(value).map(([name, inner]) => [name, JSON.stringify(inner)]);
  const nth = (step ?? 0) % fields.length;
  if (step === undefined || fields.length === 0) fields.push([change.name, change.value]);
  else if (change.drops && path.length === 0) fields.splice(nth, 1);
  else fields[nth][1] = written(value[fields[nth][0]], path, change);

  return Array.isArray(value)
    ? `[${fields.map(([, text]) => text).join()}]`
    : `{${fields.map(([name, text]) => `"${name}":${text}`).join()}}`;
}

/** Functions that write a value as JSON with one thing wrong in it. */
export const manglers = fc
  .tuple(
    fc.array(fc.nat(99), { maxLength: 3 }),
    fc.record({ name: fieldName, value: awkwardValue, drops: fc.boolean() }),
  )
  .map(([path, change]) =>
    Object.assign((value) => written(value, path, change), {
      [fc.toStringMethod]: () => JSON.stringify({ path, change }),
    }),
  );
