import * as z from 'zod';
import { faults, problemStatuses, type ProblemCode } from '../problems';

export const problemCodeSchema = z
  .enum(Object.keys(problemStatuses) as ProblemCode[])
  .meta({ id: 'ProblemCode' });

export const problemSchema = z
  .object({
    type: z.string(),
    title: z.string().describe('The name of the status.'),
    status: z.int(),
    code: problemCodeSchema.describe('Stable: for a program to act on.'),
    detail: z.string().describe('For a person, in English.'),
    reason: z
      .enum(faults)
      .optional()
      .describe(
        'What exactly was at fault, where a `code` has several causes. Most are named with their route. ' +
          '`bad-name`, `bad-title`: that field. ' +
          '`blocked`: there is a block between you and the host of the room or tournament. ' +
          '`friends-full`: you have as many friends and open requests as you may. ' +
          "`daily-withheld`: the game is somebody else's daily, and its day has not ended. " +
          "`list-gone`: the game's word list has been deleted, or has expired. " +
          "`bad-number`: a Hashi board's number is mistyped.",
      ),
    requestId: z
      .string()
      .optional()
      .describe("As in the header `X-Request-Id`, and in the server's log."),
  })
  .meta({ id: 'Problem', description: 'Why something was not done, as in RFC 9457.' });
