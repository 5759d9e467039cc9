import * as z from 'zod';
import {
  hostPageSchema,
  newSiteNoticeSchema,
  siteNoticeSchema,
  siteSchema,
} from '../contracts/site';
import { limits } from '../limits';
import { forAdmins } from './admin';
import type { Contracts, Routes } from './route';

export const siteApi = {
  'GET /site': {
    id: 'getSite',
    summary: 'Read what this site is called, and whom it lets in',
    admits: 'anybody',
    answers: { 200: ['The same for everybody.', siteSchema] },
  },
  'GET /site/pages/:name': {
    id: 'getHostPage',
    summary: "Read one of the host's pages",
    admits: 'anybody',
    params: { name: z.string().max(limits.hostPageNameLength).describe("A page's `name`.") },
    query: z.object({
      language: z.string().max(35).optional().describe('Used if the page has a file for it.'),
    }),
    answers: { 200: ['The page.', hostPageSchema] },
    errors: { 'not-found': 'There is no such page.' },
  },
} satisfies Routes;

export const adminNoticeApi = {
  'PUT /admin/notice': {
    id: 'postSiteNotice',
    summary: 'Show a notice on every open page',
    description: 'It takes the place of any other. `GET /site` has it until it expires.',
    ...forAdmins,
    body: newSiteNoticeSchema,
    example: { text: 'We restart at 18:00. Your games will wait for you.', minutes: 30 },
    answers: { 200: ['The notice.', siteNoticeSchema] },
  },
  'DELETE /admin/notice': {
    id: 'withdrawSiteNotice',
    summary: 'Withdraw the notice',
    ...forAdmins,
    answers: { 204: ['There is no notice now.'] },
  },
} satisfies Routes;

/** What game-service answers under `/internal`. */
export const noticeInternalApi = {
  'PUT /site/notice': {
    body: newSiteNoticeSchema,
    answers: { 200: ['The notice.', siteNoticeSchema] },
  },
  'DELETE /site/notice': {
    answers: {
      200: ['The one that was shown.', z.object({ withdrawn: siteNoticeSchema.nullable() })],
    },
  },
} satisfies Contracts;
