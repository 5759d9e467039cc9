import * as z from 'zod';
import { moveSecondsRange } from '../games/clock';

const { min, max } = moveSecondsRange;
const rule = `must be a whole number from ${min} to ${max}`;

/** Part of the settings of every game that is played in turns. */
export const clockSettings = {
  moveSeconds: z
    .int(rule)
    .min(min, rule)
    .max(max, rule)
    .default(moveSecondsRange.default)
    .describe('The time for a move. Clocks run in online games alone.'),
};
