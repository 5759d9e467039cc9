import * as z from 'zod';
import { limits } from '../limits';
import { pageQuerySchema } from './page';

export const listEntrySchema = z
  .object({
    text: z.string().describe('As it was written. No two entries of a list have the same.'),
    word: z.string().describe('What is played of it, in lower case.'),
    article: z.string().nullable().describe('The article or "to" that is shown beside the blanks.'),
    clue: z.string().nullable(),
  })
  .meta({ id: 'ListEntry' });
export type ListEntry = z.infer<typeof listEntrySchema>;

export const entriesQuerySchema = pageQuerySchema.extend({
  search: z
    .string()
    .max(limits.entryLength)
    .optional()
    .describe('A part of the text or the clue, in any letter case.'),
});
export type EntriesQuery = z.infer<typeof entriesQuerySchema>;

export const wordsQuerySchema = z.object({
  clues: z.stringbool().default(false).meta({
    type: 'boolean',
    description: 'Gives each entry as it was written, and after a tab its clue if it has one.',
  }),
  common: z
    .stringbool()
    .default(false)
    .meta({
      type: 'boolean',
      description:
        'Of a bundled dictionary, only the words that the computer would choose: ' +
        'everyday ones in their base form, and none that may offend.',
    }),
  everyday: z
    .stringbool()
    .default(false)
    .meta({
      type: 'boolean',
      description:
        'Of a bundled dictionary, what the website plays with offline: the everyday words in any form. ' +
        'After a tab each has its rarity, from 0, and after another whether the ' +
        'computer may name it (0), also choose it (1) or neither (2).',
    }),
});

export const entryPageSchema = z
  .object({
    items: z.array(listEntrySchema),
    next: z
      .string()
      .nullable()
      .describe('The `cursor` of the following page, or null on the last one.'),
    total: z.int().describe('How many entries there are, or how many were found.'),
  })
  .meta({ id: 'ListEntryPage' });
export type EntryPage = z.infer<typeof entryPageSchema>;

const text = z.string().max(limits.entryLength);

export const listEditSchema = z.strictObject({
  put: z
    .array(
      z.strictObject({
        text,
        clue: z
          .string()
          .max(limits.clueLength)
          .nullish()
          .describe('Null removes it. If it is left out, the entry keeps the one that it has.'),
        replaces: text.optional().describe('The text of the entry whose place it takes.'),
      }),
    )
    .max(limits.entriesPerEdit)
    .default([])
    .describe('Each goes where its text is, or else where `replaces` is, or else to the end.'),
  remove: z
    .array(text)
    .max(limits.entriesPerEdit)
    .default([])
    .describe('The texts of entries. One that is not there is passed over.'),
});
export type ListEdit = z.infer<typeof listEditSchema>;
