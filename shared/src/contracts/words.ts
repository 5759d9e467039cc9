import * as z from 'zod';
import { wordGames } from '../games/word-games';
import {
  creditSchema,
  dictionaryIdSchema,
  idSchema,
  languageSchema,
  timeSchema,
  typedTextSchema,
} from './basics';
import { pageQuerySchema } from './page';
import { wordingSchema } from './wording';

export const wordQuerySchema = z.object({
  word: typedTextSchema,
  dictionary: dictionaryIdSchema,
  listOnly: z
    .boolean()
    .default(false)
    .describe('Keeps the outside dictionary out of it: for a word that is still being typed.'),
});

/** Between the services: a word of a game, and the player for whom it is checked. */
export const gameWordQuerySchema = wordQuerySchema.extend({
  /** Whether its round is over. Until then, a listed word reaches no outside dictionary. */
  revealed: z.boolean().default(false),
  /** For an entry of this category: the definition is what it means there, or none. */
  category: z.string().optional(),
  player: z.string().optional(),
  address: z.string().optional(),
});
export type GameWordQueryInput = z.input<typeof gameWordQuerySchema>;

export const wordCheckSchema = z
  .object({
    word: z.string().describe("In the dictionary's own spelling, if it exists."),
    exists: z.boolean(),
    letters: z.array(z.string()).describe('The word as it is played, letter by letter.'),
    distinctLetters: z.int(),
    source: z
      .enum(['list', 'api'])
      .nullable()
      .describe('The word list, or the outside dictionary.'),
    definition: z.string().optional(),
    credit: creditSchema.optional(),
    ...wordingSchema.shape,
    offensive: z
      .boolean()
      .describe('An offensive word can be played, but stays out of public lists.'),
  })
  .meta({ id: 'WordCheck' });
export type WordCheck = z.infer<typeof wordCheckSchema>;

export const suitsSchema = z
  .record(z.enum(wordGames), z.int())
  .describe('By game: how many words the computer can choose from.');

export const dictionarySchema = z
  .object({
    id: idSchema,
    name: z.string(),
    language: languageSchema,
    letters: z.array(z.string()),
    direction: z.enum(['ltr', 'rtl']),
    categories: z.array(z.string()),
    origin: z
      .enum(['bundled', 'host', 'upload'])
      .describe("Part of the server, a file in the host's folder, or a player's own list."),
    wordCount: z
      .int()
      .describe('The words that the computer knows. A bundled dictionary accepts more.'),
    suits: suitsSchema,
    outside: z.boolean().describe('Whether an outside dictionary is asked about unlisted words.'),
    licence: z
      .string()
      .optional()
      .describe("Of a bundled one's main source, as in SPDX. `/licences.txt` has all its sources."),
    revision: z.string().describe('Changes when its entries do.'),
    expiresAt: timeSchema.nullable().describe('For an upload: when it goes, unless it is used.'),
  })
  .meta({ id: 'Dictionary' });
export type Dictionary = z.infer<typeof dictionarySchema>;

export const dictionariesQuerySchema = pageQuerySchema.extend({
  mine: z
    .stringbool()
    .default(false)
    .meta({ type: 'boolean', description: "Lists the caller's uploads instead, newest first." }),
});
