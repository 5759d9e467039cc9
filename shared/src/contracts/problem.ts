import * as z from 'zod';
import { boardFaults } from '../games/hashi/terms';
import { problemStatuses, type ProblemCode } from '../problems';
import { listFaults } from '../word-lists';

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
      .enum([...listFaults, ...boardFaults, 'no-daily'])
      .optional()
      .describe('Why a word list, a Hashi board or the language of a daily word was not taken.'),
    requestId: z
      .string()
      .optional()
      .describe("As in the header `X-Request-Id`, and in the server's log."),
  })
  .meta({ id: 'Problem', description: 'Why something was not done, as in RFC 9457.' });
