import * as z from 'zod';
import { limits } from '../limits';

export interface Page<Item> {
  items: Item[];
  /** The `cursor` of the following page, or null on the last one. */
  next: string | null;
}

export const pageQuerySchema = z.object({
  cursor: z.string().max(256).optional(),
  limit: z.coerce.number<number>().int().min(1).max(limits.pageSize).default(50),
});
export type PageQuery = z.infer<typeof pageQuerySchema>;
