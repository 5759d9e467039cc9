import * as z from 'zod';
import { drawings } from '../games/drawing';
import { parseOpening } from '../games/reverse-hangman/typed-opening';
import { languages } from '../letters/alphabet';
import { limits } from '../limits';
import { idSchema, languageSchema } from './basics';

export const openingsSchema = z
  .partialRecord(z.enum(languages), z.string().max(limits.wordLength))
  .refine(
    (openings) =>
      languages.every((language) => {
        const letters = openings[language] ?? '';
        return parseOpening(letters, language) === letters;
      }),
    'must have only lower-case letters of each alphabet, each once',
  );

/** The settings that follow an account from device to device. */
export const preferencesSchema = z
  .strictObject({
    theme: z.enum(['light', 'dark']).nullish(),
    palette: z.enum(['standard', 'colour-blind']).nullish(),
    motion: z.enum(['full', 'reduced']).nullish(),
    drawing: z.enum(drawings).nullish(),
    sound: z.boolean().nullish(),
    typewriter: z.boolean().nullish(),
    openings: openingsSchema
      .nullish()
      .describe('By language: the letters of the quick opening in Reverse Hangman, in order.'),
    language: z
      .string()
      .regex(/^[a-z]{2,3}(-[A-Za-z\d]{2,8}){0,2}$/, 'must be a language code, such as "de"')
      .nullish()
      .describe('Of the interface.'),
    dictionary: z
      .strictObject({
        id: idSchema,
        language: languageSchema,
        name: z.string().max(limits.entryLength).optional(),
      })
      .nullish()
      .describe('The one that new games begin with.'),
  })
  .meta({
    id: 'AccountSettings',
    description: 'A setting is missing until it is chosen. Null chooses the default.',
  });
export type Preferences = z.infer<typeof preferencesSchema>;
