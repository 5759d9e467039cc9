// A challenge is a fixed run of words that many play, each on a board of their own.
import * as z from 'zod';
import { kindsWith } from '../games/traits';
import { limits } from '../limits';
import {
  creditSchema,
  idSchema,
  jsonObjectSchema,
  languageSchema,
  timeSchema,
  typedTextSchema,
} from './basics';
import { pageQuerySchema } from './page';
import { playerSchema } from './player';

export const challengeKindSchema = z.enum(kindsWith('challenge')).meta({ id: 'ChallengeKind' });
export type ChallengeKind = z.infer<typeof challengeKindSchema>;

export const challengeCodeSchema = z
  .string()
  .max(limits.idLength)
  .describe("The challenge's code, in any case, with or without spaces and hyphens.");

const lineSchema = (most: number): z.ZodString =>
  z
    .string()
    .trim()
    .max(most)
    .regex(/^[^\p{Cc}\p{Cs}\p{Zl}\p{Zp}]*$/u, 'must be one line without control characters');

export const titleSchema = lineSchema(limits.titleLength).nullable();
const entrySchema = z.enum(['anyone', 'accounts']).describe('Who may play.');
export const wordNumberSchema = z.int().min(1).max(limits.challengeWords).describe('From 1.');
export const wordCountSchema = z.int().min(1).max(limits.challengeWords);

export const givenWordSchema = z.strictObject({
  word: typedTextSchema,
  clue: lineSchema(limits.clueLength).nullish(),
});
export type GivenWord = z.infer<typeof givenWordSchema>;

export const newChallengeSchema = z.strictObject({
  kind: challengeKindSchema,
  title: titleSchema.default(null),
  words: z.array(givenWordSchema).min(1).max(limits.challengeWords).optional(),
  count: wordCountSchema
    .optional()
    .describe(
      'Without `words`: how many different ones to draw from `settings.dictionary`, or how many boards. ' +
        'It is 1 unless given, or with an own list all that suit, in their order. If more than 100 suit, it is needed.',
    ),
  from: z
    .strictObject({
      code: challengeCodeSchema,
      words: z.array(wordNumberSchema).min(1).max(limits.challengeWords),
    })
    .optional()
    .describe(
      'In place of `words`: these words of another challenge, which you have made or finished. ' +
        "An own list's words keep their game and its settings.",
    ),
  settings: jsonObjectSchema.default({}).describe("The game's. Every board is one round."),
  closesAt: z.iso
    .datetime({ offset: true })
    .optional()
    .describe('In 30 days unless given, and in a year at the latest.'),
  entry: entrySchema.default('anyone'),
  tableHidden: z.boolean().default(false).describe('Whether players see their own row alone.'),
  replyTo: challengeCodeSchema
    .optional()
    .describe('A challenge that you have played. Its maker is told of this one.'),
});
export type NewChallenge = z.infer<typeof newChallengeSchema>;
export type NewChallengeInput = z.input<typeof newChallengeSchema>;

/** What is left out stays as it is. */
export const challengeEditSchema = z.strictObject({
  status: z
    .enum(['open', 'closed'])
    .optional()
    .describe(
      'Closing ends the boards in play, and shows nobody a word that they have not begun. ' +
        'Reopening gives 30 days, unless `closesAt` is given.',
    ),
  closesAt: newChallengeSchema.shape.closesAt,
  title: titleSchema.optional(),
  entry: entrySchema.optional(),
  tableHidden: z.boolean().optional(),
});
export type ChallengeEdit = z.infer<typeof challengeEditSchema>;

const scoreSchema = z.object({
  outcome: z
    .string()
    .nullable()
    .describe("The round's, or else `resigned` or `unfinished`. Null if it has not been played."),
  points: z.int().describe('In Hangman the lives left, and in Hashi 1 for a solved board.'),
  timeMs: z.int().optional().describe('For a solved Hashi board.'),
});
export type Score = z.infer<typeof scoreSchema>;

export const challengeWordSchema = z
  .object({
    number: wordNumberSchema,
    word: z.string().describe("In Hashi, the board's ID."),
    written: z.string().optional().describe('As its list has it, such as "der Hund, -e".'),
    article: z.string().nullable(),
    clue: z.string().nullable(),
    definition: z.string().nullable(),
    credit: creditSchema.nullish(),
    computer: scoreSchema
      .nullable()
      .describe('How the computer did on it. Null until it has played, and in Hashi.'),
  })
  .meta({ id: 'ChallengeWord' });
export type ChallengeWord = z.infer<typeof challengeWordSchema>;

export const playedWordSchema = scoreSchema.extend({
  gameId: idSchema.nullable(),
  guesses: z.array(z.string()).describe('In order.'),
  passedOver: z.literal(true).optional().describe('It was not dealt, as an admin had blocked it.'),
});
export type PlayedWord = z.infer<typeof playedWordSchema>;

const paceSchema = z
  .object({
    roomCode: z.string().nullable().describe("For the party's own people."),
    phase: z
      .enum(['choosing', 'guessing', 'revealed', 'over'])
      .describe('While a wordmaster is `choosing`, nobody has a board yet.'),
    number: wordNumberSchema.describe('Of the word that is being chosen, guessed or shown.'),
    wordmaster: playerSchema.nullable(),
    deadline: timeSchema
      .nullable()
      .describe('When the phase ends. A revealed word has one only while the host is away.'),
    playing: z.int().describe('How many have this word.'),
    finished: z.int(),
    place: z.int().nullable().describe("The caller's, by the words that have been revealed."),
    leaders: z
      .array(z.object({ player: playerSchema, place: z.int(), points: z.int() }))
      .describe('The first ten of the table. Empty until a word has been revealed.'),
  })
  .meta({ id: 'PartyPace' });
export type PartyPace = z.infer<typeof paceSchema>;

export const challengeSchema = z
  .object({
    code: z.string(),
    version: z.int().describe('Rises when the challenge itself changes, and not with each result.'),
    link: z.string().nullable().describe('The address to share, if the host has set PUBLIC_URL.'),
    kind: challengeKindSchema,
    title: z.string().nullable(),
    maker: playerSchema,
    settings: jsonObjectSchema.describe('Those of its games. They never name an own list.'),
    language: languageSchema.nullable().describe('Null in Hashi.'),
    fromList: z.boolean().describe("Whether its words are an own list's."),
    wordCount: z.int(),
    status: z.enum(['open', 'closed']),
    createdAt: timeSchema,
    closesAt: timeSchema,
    entry: entrySchema,
    tableHidden: z.boolean(),
    playerCount: z.int().describe('How many are in the table.'),
    tableVersion: z.string().describe('Changes whenever the results do: then read them again.'),
    blanks: z
      .array(z.string().nullable())
      .nullable()
      .describe('Of a challenge of one word: its pattern before any guess.'),
    words: z
      .array(challengeWordSchema)
      .describe(
        'All of them for the maker, and for others those that they have ' +
          'finished. In a party, those that have been revealed.',
      ),
    leftOut: z
      .array(z.string())
      .describe("For the maker: the first 100 of the list's words that do not suit the game."),
    you: z
      .object({
        role: z
          .enum(['maker', 'player', 'removed', 'visitor'])
          .describe("A maker's tries are outside the table, except in a party."),
        canPlay: z.boolean().describe('Whether `POST …/games` would give a board now.'),
        gameId: idSchema.nullable().describe('Your board in play, or else your last one.'),
        points: z.int(),
        words: z.array(playedWordSchema).describe('One for each word.'),
      })
      .describe('How the caller stands.'),
    party: paceSchema.nullable(),
  })
  .meta({ id: 'SharedChallenge' });
export type Challenge = z.infer<typeof challengeSchema>;

export const challengeOutlineSchema = challengeSchema
  .omit({ tableVersion: true, words: true, leftOut: true, you: true, party: true, settings: true })
  .extend({
    role: z.enum(['maker', 'player']),
    isParty: z.boolean(),
    clue: z.string().nullable().describe('For the maker of a challenge of one word: its clue.'),
    played: z.int().describe('How many of its words the caller has finished.'),
  })
  .meta({ id: 'ChallengeOutline' });
export type ChallengeOutline = z.infer<typeof challengeOutlineSchema>;

export const resultRowSchema = z
  .object({
    player: playerSchema,
    place: z
      .int()
      .nullable()
      .describe(
        'Equal points share one, except that in Hashi the time decides. Null if the table is hidden from you.',
      ),
    points: z.int(),
    timeMs: z.int().optional().describe('In Hashi: for all solved boards together.'),
    played: z.int().describe('How many words they have finished.'),
    words: z
      .array(playedWordSchema)
      .describe("One for each word, for the maker and in the caller's own row. Otherwise empty."),
  })
  .meta({ id: 'ChallengeResult' });
export type ResultRow = z.infer<typeof resultRowSchema>;

export const resultsQuerySchema = pageQuerySchema.extend({
  format: z
    .enum(['json', 'csv'])
    .default('json')
    .describe('`csv` is the whole table, for the maker.'),
  delimiter: z
    .enum(['comma', 'semicolon'])
    .default('comma')
    .describe('For `csv`. Excel expects semicolons where numbers have a decimal comma.'),
  sort: z.enum(['place', 'name']).default('place').describe('Each row keeps its place.'),
  search: z
    .string()
    .max(limits.nameLength)
    .optional()
    .describe('A part of a name, in any letter case.'),
});
export type ResultsQuery = z.infer<typeof resultsQuerySchema>;

export const wordFiguresSchema = z
  .object({
    number: wordNumberSchema,
    played: z.int(),
    missed: z.int().describe('How many of them got no point for it.'),
    points: z.int().describe('Of all of them together.'),
  })
  .meta({ id: 'WordFigures' });
export type WordFigures = z.infer<typeof wordFiguresSchema>;
