import { adminNoticeApi, type noticeInternalApi } from '@reverse-hangman/shared/routes/site';
import type { Router } from 'express';
import { adminRouterFor, type Desk } from './desk';

export function siteNoticeRoutes(desk: Desk): Router {
  const games = desk.games<typeof noticeInternalApi>();
  return adminRouterFor(adminNoticeApi, desk, {
    async 'PUT /admin/notice'({ body, log }) {
      const notice = await games('PUT /site/notice', { body });
      await log('post-notice', { text: notice.text, key: `notice ${notice.until} ${notice.text}` });
      return notice;
    },
    async 'DELETE /admin/notice'({ log }) {
      const { withdrawn } = await games('DELETE /site/notice');
      if (withdrawn) await log('withdraw-notice', { text: withdrawn.text });
    },
  });
}
