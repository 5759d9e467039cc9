import * as z from 'zod';
import { rushStrikes } from '../games/puzzle-rush';
import { gameContracts, type ViewOf } from '../games/registry';
import { kindsWith, type KindWith } from '../games/traits';
import { dictionaryIdSchema, idSchema, jsonObjectSchema, timeSchema } from './basics';
import { puzzleThemeSchema, puzzleWhySchema } from './puzzle-proof';

export type PuzzleKind = KindWith<'puzzles'>;

const puzzleKinds = kindsWith('puzzles');
const kindSchema = z.enum(puzzleKinds);

export const puzzleRequestSchema = z.strictObject({
  kind: kindSchema,
  dictionary: dictionaryIdSchema,
});
export type PuzzleRequest = z.infer<typeof puzzleRequestSchema>;

const views: z.ZodType<Record<string, unknown>>[] = puzzleKinds.map(
  (kind) => gameContracts[kind].view,
);

const puzzleSchema = z
  .object({
    id: idSchema,
    kind: kindSchema,
    dictionary: idSchema,
    theme: puzzleThemeSchema,
    rating: z.int().describe("The puzzle's."),
    view: z.union(views).describe('As in a game of its kind, with you to move.'),
  })
  .meta({ id: 'Puzzle' });
export type Puzzle = z.infer<typeof puzzleSchema>;

/** A puzzle whose kind is known, and with it the shape of its view. */
export type PuzzleOf<Kind extends PuzzleKind> = Omit<Puzzle, 'kind' | 'view'> & {
  kind: Kind;
  view: ViewOf<Kind>;
};

export const solverSchema = z
  .object({
    rating: z.int().describe('Glicko-2: one for all kinds and languages.'),
    provisional: z.boolean().describe('While the deviation is over 110.'),
    answered: z.int().describe('How many rated puzzles they have answered.'),
    solved: z.int().describe('How many of those rightly.'),
    bestRush: z.int(),
  })
  .meta({ id: 'Solver', description: 'How a player stands at puzzles.' });
export type Solver = z.infer<typeof solverSchema>;

export const nextPuzzleSchema = puzzleSchema
  .extend({ solver: solverSchema })
  .meta({ id: 'NextPuzzle' });
export type NextPuzzle = z.infer<typeof nextPuzzleSchema>;

const solutionSchema = z.object({
  move: jsonObjectSchema.describe('Your first answer.'),
  best: z.array(jsonObjectSchema).describe('The right moves.'),
  words: z.array(z.string()).describe('The everyday words that fit, the commonest first.'),
  why: puzzleWhySchema,
});
export type Solution = z.infer<typeof solutionSchema>;

const missedPuzzleSchema = puzzleSchema.extend(solutionSchema.shape).meta({ id: 'MissedPuzzle' });
export type MissedPuzzle = z.infer<typeof missedPuzzleSchema>;

export const rushSchema = z
  .object({
    kind: kindSchema,
    dictionary: idSchema,
    status: z.enum(['playing', 'over']),
    startedAt: timeSchema,
    msLeft: z.int().describe('0 once it is over.'),
    score: z.int().describe('How many answers were right.'),
    strikes: z.int().describe(`How many were wrong. ${rushStrikes} end it.`),
    best: z.int().describe('Your best score, with this one.'),
    record: z.boolean().describe('Whether this one beats all before it.'),
    puzzle: puzzleSchema.nullable().describe('The one to answer. Null once it is over.'),
    missed: z.array(missedPuzzleSchema),
  })
  .meta({ id: 'Rush' });
export type Rush = z.infer<typeof rushSchema>;

export const verdictSchema = z
  .object({
    correct: z.boolean(),
    ...solutionSchema.shape,
    rating: z.int().describe('Yours, after this answer.'),
    before: z.int().describe('Yours before it: the same, in a rush and for a mistake.'),
    provisional: z.boolean(),
    rush: rushSchema.optional().describe('For a puzzle of a rush: how that stands now.'),
  })
  .meta({ id: 'Verdict' });
export type Verdict = z.infer<typeof verdictSchema>;

export const mistakesSchema = z
  .object({
    left: z.int(),
    reviewing: z.boolean().describe('Whether some of your games are still being looked through.'),
    puzzle: puzzleSchema.nullable().describe('The one to answer. Null if none is left.'),
  })
  .meta({ id: 'Mistakes' });
export type Mistakes = z.infer<typeof mistakesSchema>;

export const ownPuzzlesSchema = solverSchema
  .extend({
    answers: z
      .array(
        z.object({
          puzzleId: idSchema,
          at: timeSchema,
          ...verdictSchema.omit({ why: true, rush: true }).shape,
        }),
      )
      .describe('The latest, the newest first.'),
    mistakes: z.array(puzzleSchema),
  })
  .meta({ id: 'OwnPuzzles' });
export type OwnPuzzles = z.infer<typeof ownPuzzlesSchema>;
