import * as z from 'zod';

/** What a game says of the challenge that it is a board of. */
export const boardOfChallengeSchema = z
  .object({
    code: z.string(),
    number: z.int().describe('Of its word, from 1.'),
    wordCount: z.int(),
    from: z.string().optional().describe('The name of who gave the word.'),
    roomCode: z.string().nullable().describe('If it is played in a party.'),
    sealed: z
      .boolean()
      .describe('While a party still plays the word, not even a finished board shows it.'),
  })
  .meta({ id: 'BoardOfChallenge' });
export type BoardOfChallenge = z.infer<typeof boardOfChallengeSchema>;
