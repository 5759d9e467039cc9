import * as z from 'zod';
import { limits } from '../limits';
import { encodings, skipReasons } from '../word-lists';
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
    .enum(encodings)
    .optional()
    .describe('Of a text file. If it is left out, it is detected.'),
  column: z
    .string()
    .regex(/^(all|[1-9]\d?)$/, 'must be a number from 1 to 99, or "all"')
    .optional()
    .describe('The column with the words, from 1, or `all`.'),
  clueColumn: z
    .string()
    .regex(/^(none|[1-9]\d?)$/, 'must be a number from 1 to 99, or "none"')
    .optional()
    .describe('The column with the clues, from 1, or `none`.'),
  header: z
    .string()
    .regex(/^(true|false|\d\d?)$/, 'must be "true", "false" or a number of rows up to 99')
    .optional()
    .describe('Whether a heading stands above the words, or exactly how many rows do.'),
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

const gridEntrySchema = z.object({
  text: z.string().describe('As written.'),
  clue: z.string().nullable(),
  word: z.string().nullable().describe('What is played, unless the entry is skipped.'),
  article: z.string().nullable(),
  skip: z.enum(skipReasons).nullable(),
});

const gridRowSchema = z.object({
  line: z.int().describe('In the file, from 1.'),
  cells: z.array(z.string()),
  heading: z.boolean(),
  entries: z.array(gridEntrySchema).describe('Mostly one. Words side by side are several.'),
});
export type GridRow = z.infer<typeof gridRowSchema>;

export const listPreviewSchema = readingSchema
  .extend({
    question: z
      .enum(['encoding', 'language', 'column', 'header'])
      .nullable()
      .describe('The parameter that an upload of this file would need. The rest is then a guess.'),
    encodings: z
      .array(z.object({ encoding: z.string(), examples: z.array(z.string()) }))
      .describe('For a file that is not in Unicode: how words read in each, the likeliest first.'),
    language: languageSchema.describe('As given, or else the likeliest.'),
    languages: z.array(languageSchema).describe('Those that it may be in, the likeliest first.'),
    columns: z
      .array(
        z.object({ number: z.int(), title: z.string().nullable(), examples: z.array(z.string()) }),
      )
      .describe('The columns that hold words, if the file is a table with several such.'),
    column: z.string().describe('The one that was taken, or `all`.'),
    clueColumn: z.string().describe('The one that was taken, or `none`.'),
    header: z.boolean().describe('Whether a heading stands above the words.'),
    headerRows: z.int().describe('How many rows it has, with any titles.'),
    rows: z.array(gridRowSchema).describe("The file's first rows, without the empty ones."),
    rowCount: z.int().describe('Of the whole file.'),
    suits: suitsSchema,
  })
  .meta({ id: 'ListPreview' });
export type ListPreview = z.infer<typeof listPreviewSchema>;

export const uploadedListSchema = dictionarySchema
  .extend(readingSchema.shape)
  .meta({ id: 'UploadedList' });
export type UploadedList = z.infer<typeof uploadedListSchema>;
