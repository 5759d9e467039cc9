import * as z from 'zod';
import { outcomes, roundRange, tiebreakKinds } from './terms';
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
import { ghostContract } from '../ghost/contract';
import { bridgeMove, hashiContract, restartMove } from '../hashi/contract';
import { oddsAndEvensContract } from '../odds-and-evens/contract';
import { rockPaperScissorsContract } from '../rock-paper-scissors/contract';

const roundsRule = `must be an even number from ${roundRange.min} to ${roundRange.max}`;

const settings = z.strictObject({
  rounds: z
    .int(roundsRule)
    .refine(
      (count) => count % 2 === 0 && count >= roundRange.min && count <= roundRange.max,
      roundsRule,
    )
    .default(roundRange.default)
    .meta({
      minimum: 1,
      maximum: roundRange.max,
      description: `Asked for, it ${roundsRule}. A challenge has 1.`,
    }),
  tiebreaker: z.enum([...tiebreakKinds, 'random']).default('rock-paper-scissors'),
  dictionary: dictionaryIdSchema,
  clues: cluesSetting,
  drawing: drawingSetting,
  ...clockSettings,
});

const tiebreakMove = z
  .discriminatedUnion('type', [
    rockPaperScissorsContract.move,
    oddsAndEvensContract.move,
    ghostContract.move,
    bridgeMove,
    restartMove,
  ])
  .meta({ id: 'TiebreakMove' });
export type TiebreakMove = z.infer<typeof tiebreakMove>;

const move = z.discriminatedUnion('type', [
  z.object({ type: z.literal('word'), word: typedTextSchema }),
  z.object({
    type: z.literal('guess'),
    letter: typedTextSchema,
    after: z
      .int()
      .min(0)
      .optional()
      .describe(
        'How many letters `guessed` held when you chose this one. If a teammate has guessed since, it is refused with `turn-over`.',
      ),
  }),
  z.object({ type: z.literal('bank') }),
  z.object({ type: z.literal('continue') }),
  z.object({ type: z.literal('tiebreak'), move: tiebreakMove }),
  z.object({
    type: z.literal('champion'),
    playerId: idSchema.describe('Who plays the tiebreak for your team.'),
  }),
]);

const champions = z
  .array(idSchema.nullable())
  .describe(
    'By seat: who plays the tiebreak. Null until a team has picked, or one of it has played.',
  );

const tiebreakView = z
  .discriminatedUnion('kind', [
    z.object({
      kind: z.literal('rock-paper-scissors'),
      view: rockPaperScissorsContract.view,
      champions,
    }),
    z.object({ kind: z.literal('odds-and-evens'), view: oddsAndEvensContract.view, champions }),
    z.object({ kind: z.literal('ghost'), view: ghostContract.view, champions }),
    z.object({ kind: z.literal('hashi'), view: hashiContract.view, champions }),
  ])
  .meta({ id: 'Tiebreak' });
export type TiebreakView = z.infer<typeof tiebreakView>;

const outcome = z.enum(outcomes).meta({ id: 'Outcome' });

/** A word in play, as the guesser sees it. */
const board = z.object({
  pattern: z
    .array(z.string().nullable())
    .describe('Null for a blank. Spaces, hyphens and apostrophes are there from the start.'),
  lives: z.int(),
  maxLives: z.int(),
  remaining: z.int().describe('How many letters are unguessed.'),
  goal: z.int().describe('The number that `remaining` must fall below.'),
  doubled: z.boolean().describe('Whether the guesser chose to continue at the goal.'),
  commitment: z.string().describe('The hex SHA-256 of `salt + ":" + word`.'),
});
export type Board = z.infer<typeof board>;

const finishedRound = board
  .extend({
    word: z.string(),
    salt: z.string(),
    definition: z.string().nullable(),
    credit: creditSchema.optional(),
    ...wordingSchema.shape,
    guesser: seatSchema,
    outcome: outcome.nullable().describe('Null for a round that a resignation cut short.'),
    timedOut: z.boolean().describe('Whether it ended because time ran out.'),
    points: z.int(),
    guesses: z.array(z.string()),
    tiebreak: tiebreakView.nullable(),
  })
  .meta({ id: 'FinishedRound' });
export type FinishedRoundView = z.infer<typeof finishedRound>;

const match = z.object({
  language: languageSchema,
  withLoanLetters: z
    .boolean()
    .optional()
    .describe('Only in Polish. A match without it has no q, v or x.'),
  round: z.int().describe('Counts from 1.'),
  guesser: seatSchema,
  score: z.array(z.int()).describe('By seat.'),
  guessed: z.array(z.string()).describe("This round's guesses, in order."),
  tiebreak: tiebreakView.nullable(),
  offer: z
    .object({ bank: outcome, continue: z.array(outcome) })
    .nullable()
    .describe(
      'While deciding: the outcome of banking, and those that continuing can win, the best first.',
    ),
  ...leadsSchema.shape,
  rounds: z.array(finishedRound).describe('The finished rounds.'),
});

const viewWithWord = match.extend({
  phase: z.enum(['guessing', 'deciding', 'tiebreak']),
  ...board.shape,
  secret: z
    .string()
    .optional()
    .describe("The word, for the wordmaster's team alone. On one device nobody gets it."),
});
export type ViewWithWord = z.infer<typeof viewWithWord>;

const viewWithoutWord = match.extend({
  phase: z.enum(['choosing', 'over']),
  pattern: z.array(z.never()),
  lives: z.null(),
  maxLives: z.null(),
  remaining: z.null(),
  goal: z.null(),
  doubled: z.literal(false),
  commitment: z.null(),
});

export const reverseHangmanContract = {
  settings,
  move,
  view: z
    .discriminatedUnion('phase', [viewWithWord, viewWithoutWord])
    .meta({ id: 'ReverseHangmanView' }),
};
