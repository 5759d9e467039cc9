import * as z from 'zod';
import { limits } from '../limits';
import { codePages, skipReasons } from '../word-lists';
import { languageSchema } from './basics';
import { dictionarySchema, suitsSchema } from './words';

export const listOptionsSchema = z.object({
  name: z
    .string()
    .trim()
    .min(1)
    .max(limits.listNameLength)
    .default('Word list')
    .describe('What its players see.'),
  language: languageSchema
    .optional()
    .describe('If it is left out, it is worked out from the words.'),
  encoding: z
    .enum(codePages)
    .optional()
    .describe('For a file that is not in Unicode: its code page.'),
  column: z
    .string()
    .regex(/^(all|[1-9]\d?)$/, 'must be a number from 1 to 99, or "all"')
    .optional()
    .describe('Where a table has several columns of words: which to take, from 1, or `all`.'),
});
export type ListOptions = z.infer<typeof listOptionsSchema>;

const skipsSchema = z.object({
  reason: z.enum(skipReasons),
  count: z.int(),
  examples: z.array(z.object({ line: z.int(), text: z.string() })),
});

/** How a file was understood. */
const readingSchema = z.object({
  encoding: z.string().describe('Such as `UTF-8` or `windows-1252`.'),
  wordCount: z.int(),
  examples: z.array(z.string()).describe('The first words that were taken.'),
  duplicates: z.int().describe('Repeats of a word that was taken. They do not count as skipped.'),
  skipped: z.int(),
  skippedBy: z.array(skipsSchema),
});

export const listPreviewSchema = readingSchema
  .extend({
    question: z
      .enum(['encoding', 'language', 'column'])
      .nullable()
      .describe('The parameter that an upload of this file would need. The rest is then a guess.'),
    encodings: z
      .array(z.object({ encoding: z.string(), examples: z.array(z.string()) }))
      .describe('While the encoding is in question: how words read in each, the likeliest first.'),
    language: languageSchema.describe('As given, or else the likeliest.'),
    languages: z.array(languageSchema).describe('Those that it may be in, the likeliest first.'),
    columns: z
      .array(
        z.object({ number: z.int(), title: z.string().nullable(), examples: z.array(z.string()) }),
      )
      .describe('The columns that hold words, if the file is a table with several such.'),
    column: z.string().describe('The one that was taken, or `all`.'),
    suits: suitsSchema,
  })
  .meta({ id: 'ListPreview' });
export type ListPreview = z.infer<typeof listPreviewSchema>;

export const uploadedListSchema = dictionarySchema
  .extend(readingSchema.shape)
  .meta({ id: 'UploadedList' });
export type UploadedList = z.infer<typeof uploadedListSchema>;
