import * as z from 'zod';
import { hands } from './terms';
import { clockSettings } from '../../contracts/clock';
import { showdownViewSchema } from '../../contracts/showdown';

const hand = z.enum(hands);

export const rockPaperScissorsContract = {
  settings: z.strictObject(clockSettings),
  move: z.object({ type: z.literal('throw'), hand }),
  view: showdownViewSchema(hand).meta({ id: 'RockPaperScissorsView' }),
};
