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
        'What exactly was at fault, such as why the site is closed to the caller, or a word list was not taken.',
      ),
    requestId: z
      .string()
      .optional()
      .describe("As in the header `X-Request-Id`, and in the server's log."),
  })
  .meta({ id: 'Problem', description: 'Why something was not done, as in RFC 9457.' });
