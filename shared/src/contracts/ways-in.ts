import * as z from 'zod';
import { timeSchema } from './basics';

export const providerLinkSchema = z
  .object({ issuer: z.string(), subject: z.string() })
  .meta({ id: 'ProviderLink' });
export type ProviderLink = z.infer<typeof providerLinkSchema>;

export const waysInSchema = z
  .object({
    password: z.boolean().describe('Whether it has one.'),
    provider: providerLinkSchema
      .nullable()
      .describe(
        "How the site's OpenID provider knows it. Only the download of its data has a link to a former one.",
      ),
    recoveryCodes: z
      .object({ left: z.int(), madeAt: timeSchema })
      .nullable()
      .describe('Null while it has none that works.'),
  })
  .meta({ id: 'WaysIn' });
export type WaysIn = z.infer<typeof waysInSchema>;
