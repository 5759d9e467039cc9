import * as z from 'zod';
import { hands } from '../../games/rock-paper-scissors';
import { clockSettings } from './clock';
import { showdownViewSchema } from './showdown';

const hand = z.enum(hands);

export const rockPaperScissorsContract = {
  settings: z.strictObject(clockSettings),
  move: z.object({ type: z.literal('throw'), hand }),
  view: showdownViewSchema(hand).meta({ id: 'RockPaperScissorsView' }),
};
