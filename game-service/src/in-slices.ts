import { setImmediate as nextTurn } from 'node:timers/promises';

const sliceMs = 8;

/** Maps what may be long, and lets others' requests through in between. What is short never waits. */
export async function mapInSlices<Item, Value>(
  items: Iterable<Item>,
  work: (item: Item) => Value,
): Promise<Value[]> {
  const values: Value[] = [];
  let until = performance.now() + sliceMs;
  for (const item of items) {
    values.push(work(item));
    if (performance.now() < until) continue;
    await nextTurn();
    until = performance.now() + sliceMs;
  }
  return values;
}
