import { adminNoticeApi, type noticeInternalApi } from '@reverse-hangman/shared/routes/site';
import type { Router } from 'express';
import type { AdminParts } from './parts';
import { adminRouterFor } from './router';

export function siteNoticeRoutes(parts: AdminParts): Router {
  const games = parts.games<typeof noticeInternalApi>();
  return adminRouterFor(adminNoticeApi, parts, {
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
