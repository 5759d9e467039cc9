// A party is a room that plays a challenge live.
import * as z from 'zod';
import { wordSecondsRange } from '../games/party';
import { idSchema } from './basics';
import { wordCountSchema, wordNumberSchema } from './challenge';
import { playerSchema } from './player';

export const partyTermsSchema = z
  .strictObject({
    source: z
      .enum(['dictionary', 'players'])
      .describe(
        'The server draws from `settings.dictionary`, or each in turn is the wordmaster. Hashi takes `dictionary`.',
      ),
    count: wordCountSchema
      .nullable()
      .default(null)
      .describe('How many words. Null is 5, or with `players` one each.'),
    wordSeconds: z
      .int()
      .min(wordSecondsRange.min)
      .max(wordSecondsRange.max)
      .default(wordSecondsRange.default),
  })
  .meta({ id: 'PartyTerms' });
export type PartyTerms = z.infer<typeof partyTermsSchema>;

export const afterWordSchema = z.object({
  after: wordNumberSchema
    .optional()
    .describe(
      "For a safe retry: the party's `number` as you saw it. At any other, nothing is done.",
    ),
  phase: z
    .enum(['choosing', 'guessing', 'revealed'])
    .optional()
    .describe('As you saw it. With `choosing`, nothing is done if the word has come since.'),
});

export const screenSchema = z
  .object({
    code: z.string(),
    number: wordNumberSchema,
    blanks: z
      .array(z.string().nullable())
      .describe("The word's pattern before any guess. Empty in Hashi, and while it is chosen."),
    clue: z.string().nullable(),
    players: z
      .array(
        z.object({
          player: playerSchema,
          status: z
            .enum(['guessing', 'won', 'lost', 'wordmaster', 'waiting'])
            .describe('A latecomer is `waiting` for the next word.'),
          progress: z.int().describe('On this word, from 0 to 100.'),
          gained: z.int().describe('The points for this word, once it has been revealed.'),
          points: z.int().describe('For the words that have been revealed.'),
          place: z.int(),
        }),
      )
      .describe('The best first.'),
    mostGuessed: z
      .array(z.object({ letter: z.string(), count: z.int(), hit: z.boolean() }))
      .describe('Empty until the word has been revealed.'),
  })
  .meta({ id: 'PartyScreen' });
export type PartyScreen = z.infer<typeof screenSchema>;

export const eveningScoreSchema = z.object({
  playerId: idSchema,
  games: z.int(),
  wins: z.int().describe('A whole party is one game.'),
});
export type EveningScore = z.infer<typeof eveningScoreSchema>;
