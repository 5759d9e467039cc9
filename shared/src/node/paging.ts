import * as z from 'zod';
import type { Page, PageQuery } from '../contracts/page';
import { ProblemError } from '../problems';

export interface Range {
  skip: number;
  take: number;
}

export const everything: Range = { skip: 0, take: 2 ** 31 };

export const makeCursor = (position: unknown): string =>
  Buffer.from(JSON.stringify(position)).toString('base64url');

export function parseCursor<Position>(schema: z.ZodType<Position>, cursor: string): Position {
  try {
    return schema.parse(JSON.parse(Buffer.from(cursor, 'base64url').toString()));
  } catch {
    throw new ProblemError('invalid-request', 'cursor: must be the "next" of an earlier page.');
  }
}

/** Where the page before ended, or undefined for the first page. */
export const positionIn = <Position>(
  schema: z.ZodType<Position>,
  cursor: string | undefined,
): Position | undefined => (cursor === undefined ? undefined : parseCursor(schema, cursor));

/**
 * A page of the items, of which one more than `limit` tells that there is another. Its cursor names
 * the last item, so that a change above it shifts nothing below.
 */
export function pageUpTo<Item>(
  limit: number,
  items: Item[],
  positionOf: (last: Item) => unknown,
): Page<Item> {
  const last = items.length > limit && items[limit - 1];
  return { items: items.slice(0, limit), next: last ? makeCursor(positionOf(last)) : null };
}

/** Pages a list by position. `read` gives up to `take` items after skipping `skip`. */
export async function pageByOffset<Item>(
  { cursor, limit }: PageQuery,
  read: (range: Range) => Promise<Item[]> | Item[],
): Promise<Page<Item>> {
  const skip = cursor === undefined ? 0 : parseCursor(z.int32().min(0), cursor);
  const items = await read({ skip, take: limit + 1 });
  return {
    items: items.slice(0, limit),
    next: items.length > limit ? makeCursor(skip + limit) : null,
  };
}
