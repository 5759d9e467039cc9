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
