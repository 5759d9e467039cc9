import * as z from 'zod';

const at = z.iso.datetime().describe('When the run ended.');

export const backupRunsSchema = z
  .object({
    lastGood: z.object({ at, file: z.string(), bytes: z.int().nonnegative() }).nullable(),
    lastFailed: z
      .object({
        at,
        reason: z.enum(['disk-full', 'other']),
        detail: z.string().describe('What the log says of it, in English.'),
      })
      .nullable(),
  })
  .describe('The scheduled backups. A failure is mended once `lastGood` is the later one.');
export type BackupRuns = z.infer<typeof backupRunsSchema>;
