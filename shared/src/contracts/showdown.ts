import * as z from 'zod';
import { seatSchema } from './basics';

/** The view of a game in which two seats choose in secret, and then both choices are shown. */
export type ShowdownView<Choice> = Readonly<{
  chosen: boolean[];
  shown: Choice[][];
  winner: number | null;
}>;

export const showdownViewSchema = <Choice>(
  choice: z.ZodType<Choice>,
): z.ZodType<ShowdownView<Choice>> =>
  z.object({
    chosen: z
      .array(z.boolean())
      .describe(
        'By seat: whether its choice is in. The choice itself stays hidden until both are.',
      ),
    shown: z
      .array(z.array(choice))
      .describe('Each pair of choices shown so far, by seat. All but the last were draws.'),
    winner: seatSchema.nullable(),
  });
