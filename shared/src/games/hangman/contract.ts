import * as z from 'zod';
import { boxCount, hangmanOutcomes, livesRange, powerUps } from './terms';
import {
  creditSchema,
  dictionaryIdSchema,
  idSchema,
  languageSchema,
  seatSchema,
  typedTextSchema,
} from '../../contracts/basics';
import { clockSettings } from '../../contracts/clock';
import { drawingSetting } from '../../contracts/drawing';
import { cluesSetting, leadsSchema, wordingSchema } from '../../contracts/wording';

const livesRule = `must be a whole number from ${livesRange.min} to ${livesRange.max}`;
const rateRule = 'must be a number from 0 to 1';

const settings = z.strictObject({
  lives: z
    .int(livesRule)
    .min(livesRange.min, livesRule)
    .max(livesRange.max, livesRule)
    .default(livesRange.default),
  powerUps: z.boolean().default(false).describe('The villain gets none.'),
  category: idSchema.nullable().default(null).describe("One of the dictionary's `categories`."),
  guesser: z
    .enum(['player', 'computer'])
    .default('player')
    .describe('With `computer`, you give the word and the villain guesses it.'),
  mistakeRate: z
    .number(rateRule)
    .min(0, rateRule)
    .max(1, rateRule)
    .nullable()
    .default(null)
    .describe("The villain's chance of a random letter. Null leaves it to his level."),
  dictionary: dictionaryIdSchema,
  clues: cluesSetting,
  drawing: drawingSetting,
  ...clockSettings,
});

const thinking = z
  .object({
    words: z.int().min(0).describe('How many words of his dictionary fitted.'),
    letters: z
      .array(z.object({ letter: z.string().max(2), chance: z.number().min(0).max(1) }))
      .max(5)
      .describe('His best letters, each with how likely he took it to be in the word.'),
    mistake: z.boolean().describe('Whether he then took a random letter instead.'),
  })
  .meta({ id: 'Thinking' });
export type Thinking = z.infer<typeof thinking>;

const box = z.int().min(1).max(boxCount);

const move = z.discriminatedUnion('type', [
  z.object({ type: z.literal('word'), word: typedTextSchema }),
  z.object({
    type: z.literal('guess'),
    letter: typedTextSchema,
    thinking: thinking.optional().describe("The villain's. A player's is ignored."),
  }),
  z.object({
    type: z.literal('solve'),
    word: typedTextSchema.describe(
      'The whole word or phrase. A wrong one costs a life. In a replay it is empty.',
    ),
  }),
  z.object({ type: z.literal('box'), box }),
]);

const powerUp = z.enum(powerUps).meta({ id: 'PowerUp' });

const opening = z
  .object({
    box,
    contents: z.array(powerUp.nullable()).describe('What each of the nine held, from box 1.'),
    effects: z
      .array(z.enum([...powerUps, 'life-lost']))
      .describe(
        'What came of it, in order: nothing for an empty box, and after `chance` what it brought.',
      ),
    revealed: z.array(z.int()).describe('The places of `pattern` that it filled.'),
  })
  .meta({ id: 'BoxOpening' });
export type BoxOpening = z.infer<typeof opening>;

const wordGuess = z
  .object({
    word: z
      .string()
      .nullable()
      .describe('It is free text, so only a guesser who has no teammates is shown it.'),
    hit: z.boolean(),
    after: z.int().describe('How many letters of `guessed` came before it.'),
  })
  .meta({ id: 'WordGuess' });
export type WordGuess = z.infer<typeof wordGuess>;

const view = z
  .object({
    phase: z.enum(['choosing', 'guessing', 'boxes', 'over']),
    language: languageSchema,
    guesser: seatSchema,
    category: z.string().nullable(),
    pattern: z
      .array(z.string().nullable())
      .describe('Null for a blank. Spaces, hyphens and apostrophes are there from the start.'),
    guessed: z
      .array(z.string())
      .describe(
        'The used letters, in order: those guessed, and those that a power-up revealed everywhere.',
      ),
    wordGuesses: z
      .array(wordGuess)
      .optional()
      .describe('The guesses at the whole word, in order, once there is one.'),
    lives: z.int(),
    maxLives: z.int().describe('Those at the start, and any extra one.'),
    superBlank: z.int().nullable().describe('Its place in `pattern`, until it is filled.'),
    protected: z.boolean().describe('Whether the next wrong guess costs no life.'),
    opened: opening.nullable().describe('Null until a box has been opened.'),
    mistakeRate: z.number().nullable(),
    thinking: thinking.nullable().describe('What the villain knew before his latest guess.'),
    secret: z
      .string()
      .optional()
      .describe("The word, for the wordmaster's team alone. On one device nobody gets it."),
    word: z.string().nullable().describe('Null until the game is over.'),
    written: wordingSchema.shape.written,
    ...leadsSchema.shape,
    definition: z.string().nullable(),
    credit: creditSchema.nullish().describe("Null for a category's meaning, which is our own."),
    outcome: z.enum(hangmanOutcomes).nullable().describe('Null also after a resignation.'),
  })
  .meta({ id: 'HangmanView' });

export const hangmanContract = { settings, move, view };
