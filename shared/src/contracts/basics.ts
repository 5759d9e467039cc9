import * as z from 'zod';
import { languages } from '../letters/alphabet';
import { limits } from '../limits';

export const idSchema = z
  .string()
  .max(limits.idLength)
  .regex(/^[\w-]+$/, 'must be an id: letters, digits, "-" and "_"');

/** A side in a game, held by one or more players. */
export const seatSchema = z.int().min(0);
export type Seat = z.infer<typeof seatSchema>;

export const timeSchema = z.iso.datetime();
export const dateSchema = z.iso.date();
export const languageSchema = z.enum(languages).meta({ id: 'Language' });
export const jsonObjectSchema = z.record(z.string(), z.unknown());
export type JsonObject = z.infer<typeof jsonObjectSchema>;

export const dictionaryIdSchema = idSchema.default('en');
export const typedTextSchema = z.string().max(limits.wordLength);

export const creditSchema = z
  .object({ source: z.string(), url: z.url(), licence: z.string() })
  .describe('Where a definition comes from, if its licence asks that this be shown with it.')
  .meta({ id: 'Credit' });
export type Credit = z.infer<typeof creditSchema>;
