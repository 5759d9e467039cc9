import * as z from 'zod';
import { seatSchema } from '../../contracts/basics';
import { clockSettings } from '../../contracts/clock';
import { showdownViewSchema } from '../../contracts/showdown';

const fingers = z.literal([1, 2]);
const oddsRule = 'The seat that wins when the fingers add up to an odd number.';

export const oddsAndEvensContract = {
  settings: z.strictObject({
    odds: z.literal([0, 1]).default(0).describe(oddsRule),
    ...clockSettings,
  }),
  move: z.object({ type: z.literal('show'), fingers }),
  view: showdownViewSchema(fingers)
    .and(z.object({ odds: seatSchema.describe(oddsRule) }))
    .meta({ id: 'OddsAndEvensView' }),
};
