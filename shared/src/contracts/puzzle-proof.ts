import * as z from 'zod';
import { puzzleThemes } from '../games/puzzle-terms';

export const puzzleThemeSchema = z.enum(puzzleThemes).meta({ id: 'PuzzleTheme' });

const weighedMoveSchema = z.object({
  type: z.enum(['guess', 'bank', 'continue', 'letter']),
  letter: z.string().optional(),
  value: z
    .number()
    .describe(
      'With best play afterwards: the expected points, where a tiebreak is half ' +
        'a point. In Ghost, 1 for a win and 0 for a loss.',
    ),
  words: z
    .array(z.int())
    .describe(
      'Places in `words`: of those that hold the letter, that best play sweeps ' +
        'after continuing, or in Ghost that go on with the letter.',
    ),
  endsOn: z.int().optional().describe('In Ghost: the place of the word that best play ends on.'),
});
export type WeighedMove = z.infer<typeof weighedMoveSchema>;

export const puzzleWhySchema = z
  .object({
    moves: z
      .array(weighedMoveSchema)
      .describe('Every move, the best first. In Ghost, only letters that lead to one of `words`.'),
  })
  .meta({ id: 'PuzzleWhy' });
export type PuzzleWhy = z.infer<typeof puzzleWhySchema>;
