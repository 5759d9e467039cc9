import * as z from 'zod';
import {
  defaultMinLength,
  defaultVocabulary,
  ghostEndings,
  maxGhostRounds,
  minLengths,
  vocabularies,
} from './terms';
import {
  creditSchema,
  dictionaryIdSchema,
  languageSchema,
  seatSchema,
  typedTextSchema,
} from '../../contracts/basics';
import { clockSettings } from '../../contracts/clock';
import { wordingSchema } from '../../contracts/wording';

const roundsRule = `must be a whole number from 1 to ${maxGhostRounds}, or "classic"`;

const settings = z.strictObject({
  minLength: z.literal(minLengths, 'must be 3 or 4').default(defaultMinLength),
  vocabulary: z
    .enum(vocabularies)
    .default(defaultVocabulary)
    .describe(
      'With `everyday`, a rare word on the way to an everyday one does not end the round, and the computer heads only for everyday words. With `full`, every listed word counts alike.',
    ),
  rounds: z
    .union(
      [z.int(roundsRule).min(1, roundsRule).max(maxGhostRounds, roundsRule), z.literal('classic')],
      roundsRule,
    )
    .optional()
    .describe(
      '`classic` goes on until all but one have five losses. Online that is the default, and elsewhere 1.',
    ),
  starter: z
    .enum(['player', 'computer'])
    .default('player')
    .describe('Who starts the first round, if the computer has a seat.'),
  openings: z
    .boolean()
    .default(false)
    .describe(
      'Rounds begin with two random letters, which stay the same until everybody has started once.',
    ),
  dictionary: dictionaryIdSchema,
  ...clockSettings,
});

const finishedRound = z
  .object({
    fragment: z.string().describe('With its last letter.'),
    players: z.array(seatSchema.nullable()).describe('Who added each letter. Null for an opening.'),
    loser: seatSchema,
    ending: z.enum(ghostEndings),
    word: z
      .string()
      .nullable()
      .describe('The word that was completed, or one that was possible before the dead end.'),
    definition: z.string().nullable(),
    credit: creditSchema.optional(),
    ...wordingSchema.shape,
    mistake: z
      .object({
        at: z
          .int()
          .describe(
            "The place in `fragment` of the loser's last move that could have saved the round.",
          ),
        winningLetters: z
          .array(z.string())
          .describe(
            'What would have, against any play. With `everyday`, rare words are left out of this for as long as an everyday one is possible.',
          ),
      })
      .nullable()
      .describe(
        'Null if the round was lost from the start, or ended by the clock or a resignation.',
      ),
  })
  .meta({ id: 'GhostRound' });
export type GhostRoundView = z.infer<typeof finishedRound>;

const view = z
  .object({
    language: languageSchema,
    minLength: z.int(),
    vocabulary: z
      .enum(vocabularies)
      .optional()
      .describe('What the game is played by: `full` with a list of your own, and where absent.'),
    round: z.int().describe('Counts from 1.'),
    maxRounds: z.int().nullable().describe('Null in the classic game.'),
    fragment: z.string().describe('In folded letters. Once the game is over, the last one.'),
    players: z.array(seatSchema.nullable()).describe('Who added each letter. Null for an opening.'),
    losses: z.array(z.int()).describe('By seat.'),
    out: z
      .array(seatSchema)
      .describe('The seats that have five losses in the classic game, or have resigned.'),
    rounds: z.array(finishedRound).describe('The finished rounds.'),
  })
  .meta({ id: 'GhostView' });

export const ghostContract = {
  settings,
  move: z.object({ type: z.literal('letter'), letter: typedTextSchema }),
  view,
};
