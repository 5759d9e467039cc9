import * as z from 'zod';
import { limits } from '../limits';
import { idSchema, timeSchema } from './basics';

const bytes = (count: number): z.ZodString =>
  z
    .string()
    .regex(
      new RegExp(`^[\\w-]{${Math.ceil((count * 4) / 3)}}={0,2}$`),
      `must be ${count} bytes in base64url`,
    );

const language = z
  .string()
  .regex(/^[a-z]{2,3}(-[A-Za-z\d]{2,8})?$/, 'must be a language code such as "de"');

export const pushKeySchema = z.object({
  publicKey: z.string().describe('In base64url. Give it as `applicationServerKey`.'),
});

export const newSubscriptionSchema = z
  .object({
    endpoint: z
      .string()
      .max(limits.pushAddressLength)
      .describe('At a known push service, or at one that the host has named.'),
    expirationTime: z.number().nullable().optional().describe('It is ignored.'),
    keys: z.object({ p256dh: bytes(65), auth: bytes(16) }),
    language: language.default('en').describe('English is used for one that the site lacks.'),
  })
  .describe("What a browser's `PushSubscription.toJSON()` gives, and a language.");
export type NewSubscription = z.infer<typeof newSubscriptionSchema>;

export const subscriptionSchema = z
  .object({
    id: idSchema,
    service: z.string().describe("The push service's host."),
    language,
    createdAt: timeSchema,
  })
  .meta({ id: 'PushSubscription' });
export type Subscription = z.infer<typeof subscriptionSchema>;

/** What a push holds, once the browser has decrypted it. */
export interface PushMessage {
  title: string;
  body: string;
  language: string;
  /** Of the page that it leads to, relative to the site. */
  path: string;
  /** The notice's id and time. A repeat has the same of both. */
  tag: string;
  at: string;
  /** How many of the player's notices are unread. */
  unread: number;
}
