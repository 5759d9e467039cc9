// Small things that a feature keeps beside the games, such as rooms and notices. A new collection
// needs only a `Schema`: both stores, backup and restore treat all documents alike.
import type { Range } from '@reverse-hangman/shared/node/paging';

export interface Versioned {
  /** `storedFormat`. */
  format: number;
  /** 0 when it is new, and one more with each change. */
  version: number;
  /** When it next needs attention, if ever. Nothing expires by itself. */
  wakeAt: number | null;
}

export interface Schema<Item extends Versioned> {
  /** One lower-case word. It is part of the stored format. */
  name: string;
  idOf(item: Item): string;
  /** The lists that it is found in, such as `public` or `player <id>`. Each name is one line. */
  listsOf?(item: Item): string[];
}

export interface Collection<Item> {
  load(id: string): Promise<Item | null>;
  /** Compare and set: false unless it is the very next version, or version 0 of a free id. */
  save(item: Item): Promise<boolean>;
  /** False unless this is still the stored version. */
  remove(item: Item): Promise<boolean>;
  /** The one that was created last comes first. */
  list(name: string, range: Range): Promise<Item[]>;
  ids(): Promise<string[]>;
  count(): Promise<number>;
  /** The ids of those whose wake time has come. Other replicas do not get them for a while. */
  due(now: number): Promise<string[]>;
}

export interface StoredDocument {
  collection: string;
  id: string;
  lists: string[];
  value: Versioned;
}

/** A store's collections, by name. */
export type Documents = (collection: string) => Collection<StoredDocument>;

export const documentOf = <Item extends Versioned>(
  schema: Schema<Item>,
  value: Item,
): StoredDocument => ({
  collection: schema.name,
  id: schema.idOf(value),
  lists: [...new Set(schema.listsOf?.(value))],
  value,
});

export function collectionIn<Item extends Versioned>(
  documents: Documents,
  schema: Schema<Item>,
): Collection<Item> {
  const stored = documents(schema.name);
  return {
    ...stored,
    load: async (id) => ((await stored.load(id))?.value ?? null) as Item | null,
    save: (item) => stored.save(documentOf(schema, item)),
    remove: (item) => stored.remove(documentOf(schema, item)),
    list: async (name, range) => (await stored.list(name, range)).map(({ value }) => value as Item),
  };
}
