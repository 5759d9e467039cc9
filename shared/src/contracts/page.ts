import * as z from 'zod';
import { limits } from '../limits';

export interface Page<Item> {
  items: Item[];
  next: string | null;
}

export const pageSchema = <Item>(item: z.ZodType<Item>): z.ZodType<Page<Item>> =>
  z.object({
    items: z.array(item),
    next: z
      .string()
      .nullable()
      .describe('The `cursor` of the following page, or null on the last one.'),
  });

export const pageQuerySchema = z.object({
  cursor: z.string().max(512).optional(),
  limit: z.coerce.number<number>().int().min(1).max(limits.pageSize).default(50),
});
export type PageQuery = z.infer<typeof pageQuerySchema>;
