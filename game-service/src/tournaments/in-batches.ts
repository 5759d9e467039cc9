const atOnce = 25;

/** After a failure it finishes the batch, and then throws. */
export async function inBatches<Item>(
  items: Item[],
  work: (item: Item) => Promise<void>,
): Promise<void> {
  for (let first = 0; first < items.length; first += atOnce) {
    const outcomes = await Promise.allSettled(items.slice(first, first + atOnce).map(work));
    const failure = outcomes.find((outcome) => outcome.status === 'rejected');
    if (failure) throw failure.reason;
  }
}
