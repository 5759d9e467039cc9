import { noticeListSchema } from '../contracts/notice';
import type { Routes } from './route';

export const noticesApi = {
  'GET /notices': {
    id: 'listNotices',
    summary: 'List your notices',
    description:
      'A socket that watches `{"me": true}` gets the same list on each change. ' +
      'A notice is kept for an hour, and only the newest 20 are.',
    token: 'required',
    answers: { 200: ['The newest first.', noticeListSchema] },
  },
  'DELETE /notices/:id': {
    id: 'dismissNotice',
    summary: 'Dismiss a notice',
    token: 'required',
    answers: { 204: ['It is gone on all your devices, or was already.'] },
  },
} satisfies Routes;
