import { setImmediate as nextTurn } from 'node:timers/promises';

/**
 * Asks about items together: those of one turn of the event loop, or all that came while the last
 * answers were awaited. `ask` gets at most `size` items, and answers them in their order.
 */
export function inBatches<Item, Answer>(
  size: number,
  ask: (items: Item[]) => Promise<Answer[]>,
): (item: Item) => Promise<Answer> {
  let gathering: { items: Item[]; batches: Promise<Promise<Answer[]>[]> } | null = null;
  let answered: Promise<unknown> = Promise.resolve();

  async function askSoon(items: Item[]): Promise<Promise<Answer[]>[]> {
    await answered;
    await nextTurn();
    gathering = null;
    const batches = Array.from({ length: Math.ceil(items.length / size) }, (_batch, index) =>
      ask(items.slice(index * size, (index + 1) * size)),
    );
    answered = Promise.allSettled(batches);
    return batches;
  }

  return async (item) => {
    if (!gathering) {
      const items: Item[] = [];
      gathering = { items, batches: askSoon(items) };
    }
    const position = gathering.items.push(item) - 1;
    const answers = await (await gathering.batches)[Math.floor(position / size)];
    return answers?.[position % size] as Answer;
  };
}
