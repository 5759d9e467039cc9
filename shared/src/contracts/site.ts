import * as z from 'zod';
import { guestModes, signUpModes } from '../access';
import { limits } from '../limits';
import { timeSchema } from './basics';

const noticeTextSchema = z
  .string()
  .trim()
  .min(1)
  .max(limits.siteNoticeLength)
  .regex(/^[^\p{Cc}]*$/u, 'must be one line');

export const siteNoticeSchema = z
  .object({ text: z.string().describe('Plain text.'), until: timeSchema })
  .describe('What an admin tells everybody, such as that the site is about to restart.')
  .meta({ id: 'SiteNotice' });
export type SiteNotice = z.infer<typeof siteNoticeSchema>;

export const newSiteNoticeSchema = z
  .strictObject({
    text: noticeTextSchema,
    minutes: z.int().min(1).max(limits.siteNoticeMinutes).describe('For how long it is shown.'),
  })
  .meta({ id: 'NewSiteNotice' });
export type NewSiteNotice = z.infer<typeof newSiteNoticeSchema>;

const pageLinkSchema = z.object({
  name: z.string().describe('Its part of the address.'),
  title: z.string(),
  titles: z.record(z.string(), z.string()).describe('By language, where it has a file for one.'),
});
export type PageLink = z.infer<typeof pageLinkSchema>;

export const hostPageSchema = z
  .object({
    title: z.string(),
    language: z.string().nullable().describe("Null unless the file's name gives one."),
    html: z.string().describe('All but the title. HTML in the file is escaped.'),
  })
  .meta({ id: 'HostPage' });
export type HostPage = z.infer<typeof hostPageSchema>;

export const siteSchema = z
  .object({
    name: z.string(),
    signUp: z.enum(signUpModes),
    guests: z.enum(guestModes),
    publicData: z.boolean().describe('False keeps history, statistics and profiles to accounts.'),
    pages: z.array(pageLinkSchema).describe("The host's own, such as a privacy notice."),
    notice: siteNoticeSchema.nullable(),
  })
  .meta({ id: 'Site' });
export type Site = z.infer<typeof siteSchema>;
