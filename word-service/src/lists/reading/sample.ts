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

export const mean = (numbers: readonly number[]): number =>
  sum(numbers) / Math.max(numbers.length, 1);
