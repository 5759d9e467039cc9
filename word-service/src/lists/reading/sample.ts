/** At most `size` of the items, from all over: the start of a sorted list says little of the rest. */
export const spread = <Item>(items: readonly Item[], size: number): readonly Item[] =>
  items.length <= size
    ? items
    : Array.from(
        { length: size },
        (_, nth) => items[Math.floor((nth * items.length) / size)] as Item,
      );

export function first<Item>(items: Iterable<Item>, size: number): Item[] {
  const taken: Item[] = [];
  for (const item of items) if (taken.push(item) === size) break;
  return taken;
}

/** The part of the items that pass, from 0 to 1. */
export const shareOf = <Item>(items: readonly Item[], passes: (item: Item) => boolean): number =>
  items.filter(passes).length / Math.max(items.length, 1);

export const sum = (numbers: readonly number[]): number =>
  numbers.reduce((total, number) => total + number, 0);

/** As `spread`, for items that are too many to hold. It gives up to twice `size`. */
export function thinOut<Item>(items: Iterable<Item>, size: number): Item[] {
  let kept: Item[] = [];
  let [seen, step] = [0, 1];
  for (const item of items) {
    if (seen++ % step !== 0 || kept.push(item) < 2 * size) continue;
    kept = kept.filter((_item, nth) => nth % 2 === 0);
    step *= 2;
  }
  return kept;
}
