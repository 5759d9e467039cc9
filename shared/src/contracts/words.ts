import * as z from 'zod';
import { limits } from '../limits';
import { idSchema, languageSchema } from './basics';

export const dictionaryIdSchema = idSchema.default('en');
export const typedTextSchema = z.string().max(limits.wordLength);

export const wordQuerySchema = z.object({
  word: typedTextSchema,
  dictionary: dictionaryIdSchema,
  /** Keeps the outside dictionary out of it: for a word that is still being typed. */
  listOnly: z.boolean().default(false),
});
export type WordQuery = z.infer<typeof wordQuerySchema>;
export type WordQueryInput = z.input<typeof wordQuerySchema>;

export const wordCheckSchema = z.object({
  /** In the dictionary's own spelling, if it exists. */
  word: z.string(),
  exists: z.boolean(),
  letters: z.array(z.string()),
  distinctLetters: z.int(),
  source: z.enum(['list', 'api']).nullable(),
  definition: z.string().optional(),
  /** An offensive word can be played, but stays out of public lists. */
  offensive: z.boolean(),
});
export type WordCheck = z.infer<typeof wordCheckSchema>;

export const dictionarySchema = z.object({
  id: idSchema,
  name: z.string(),
  language: languageSchema,
  letters: z.array(z.string()),
  direction: z.enum(['ltr', 'rtl']),
  categories: z.array(z.string()),
});
export type Dictionary = z.infer<typeof dictionarySchema>;
