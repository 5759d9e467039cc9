import * as z from 'zod';
import { idSchema } from './basics';
import { playerSchema } from './player';

export const friendSchema = z
  .object({
    player: playerSchema,
    status: z
      .enum(['friend', 'asked', 'asking'])
      .describe('`asked`: you have asked them. `asking`: they have asked you.'),
    online: z.boolean().describe('Whether a friend has the site open. False for anybody else.'),
    gameId: idSchema.nullable().describe("A friend's live game, if you may watch it."),
    score: z
      .object({ wins: z.int(), draws: z.int(), losses: z.int() })
      .nullable()
      .describe('Yours against them. Null while the history cannot be read.'),
  })
  .meta({ id: 'Friend' });
export type Friend = z.infer<typeof friendSchema>;
