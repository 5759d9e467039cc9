import * as z from 'zod';
import { gameSchema } from './game';

export const publicGameSchema = gameSchema
  .pick({ id: true, kind: true, ranked: true, days: true, seats: true, startedAt: true })
  .meta({ id: 'PublicGame' });
export type PublicGame = z.infer<typeof publicGameSchema>;
