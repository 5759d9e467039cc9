/** Narrows items down by each wish in turn, passing over one that none of those left would meet. */
export function asFarAsPossible<Item>(
  items: readonly Item[],
  wishes: ((item: Item) => boolean)[],
): readonly Item[] {
  return wishes.reduce((left, wish) => {
    const granted = left.filter(wish);
    return granted.length > 0 ? granted : left;
  }, items);
}
