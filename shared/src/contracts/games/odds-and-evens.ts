import * as z from 'zod';
import { seatSchema } from '../basics';
import { clockSettings } from './clock';
import { showdownViewSchema } from './showdown';

const fingers = z.literal([1, 2]);

export const oddsAndEvensContract = {
  /** `odds` is the seat that wins when the fingers add up to an odd number. */
  settings: z.strictObject({ odds: z.literal([0, 1]).default(0), ...clockSettings }),
  move: z.object({ type: z.literal('show'), fingers }),
  view: showdownViewSchema(fingers).and(z.object({ odds: seatSchema })),
};
