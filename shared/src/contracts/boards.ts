import * as z from 'zod';
import { limits } from '../limits';
import { bridgeSchema, difficultySchema, sideSchema } from '../games/hashi/contract';
import { pageSchema } from './page';

const countRule = `must be a whole number from 1 to ${limits.boardsAtOnce}`;

export const boardsRequestSchema = z.strictObject({
  width: sideSchema,
  height: sideSchema,
  difficulty: difficultySchema,
  count: z.int(countRule).min(1, countRule).max(limits.boardsAtOnce, countRule).default(1),
});

const drawnBoardSchema = z
  .object({ boardId: z.string(), number: z.string(), solution: z.array(bridgeSchema) })
  .meta({ id: 'DrawnBoard' });
export type DrawnBoard = z.infer<typeof drawnBoardSchema>;

export const drawnBoardsSchema = pageSchema(drawnBoardSchema).meta({ id: 'DrawnBoardPage' });
