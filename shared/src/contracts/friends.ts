import * as z from 'zod';
import { limits } from '../limits';
import { idSchema, timeSchema } from './basics';
import { pageQuerySchema } from './page';
import { nameSchema, playerSchema } from './player';

export const friendshipSchema = z
  .object({
    player: playerSchema,
    status: z
      .enum(['friend', 'asked', 'asking'])
      .describe('`asked`: you have asked them. `asking`: they have asked you.'),
    since: timeSchema,
  })
  .meta({ id: 'Friendship' });
export type Friendship = z.infer<typeof friendshipSchema>;

const scoreSchema = z.object({ wins: z.int(), draws: z.int(), losses: z.int() });
export type Score = z.infer<typeof scoreSchema>;

export const friendSchema = friendshipSchema
  .extend({
    online: z.boolean().describe('Whether a friend has the site open. False for anybody else.'),
    gameId: idSchema.nullable().describe("A friend's live game, if you may watch it."),
    score: scoreSchema
      .nullable()
      .describe('Yours against them. Null while the history cannot be read.'),
  })
  .meta({ id: 'Friend' });
export type Friend = z.infer<typeof friendSchema>;

export const blockSchema = z
  .object({ player: playerSchema, since: timeSchema })
  .meta({ id: 'Block' });
export type Block = z.infer<typeof blockSchema>;

export const blockQuerySchema = z.object({
  name: nameSchema
    .optional()
    .describe(
      'For your list: the name by which you know a guest, since the server may not have it.',
    ),
});

export const relationSchema = z
  .object({
    status: z
      .enum(['none', 'blocked', ...friendshipSchema.shape.status.options])
      .describe('`blocked`: you have blocked them. A block of theirs does not show.'),
  })
  .meta({ id: 'Relation' });
export type Relation = z.infer<typeof relationSchema>['status'];

export const playerSearchSchema = pageQuerySchema.extend({
  name: z
    .string()
    .trim()
    .normalize('NFKC')
    .min(1, 'must not be empty')
    .max(limits.nameLength)
    .regex(/^[^\p{Cc}\p{Cs}]*$/u, 'must not hold control characters')
    .describe('How the name begins, in any letter case.'),
});
export type PlayerSearch = z.infer<typeof playerSearchSchema>;
