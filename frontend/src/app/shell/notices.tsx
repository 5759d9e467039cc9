import { normaliseCode } from '@reverse-hangman/shared/codes';
import type { Notice } from '@reverse-hangman/shared/contracts/notice';
import { lazy, Suspense, useEffect, useEffectEvent, type ReactNode } from 'react';
import { useLocation } from 'react-router';
import {
  NoticesContext,
  occasionOf,
  useNotices,
  useNoticeWatch,
} from '../../platform/live/use-notices';
import { pushChoice } from '../../platform/push/choice';
import { useStored } from '../../platform/storage/use-stored';
import { CrashBarrier } from './crash';

const NoteOfNews = lazy(() => import('../../features/inbox/note'));
const PushKeeper = lazy(() => import('../../features/inbox/push-keeper'));

export function NoticesProvider({ children }: { children: ReactNode }): ReactNode {
  return <NoticesContext value={useNoticeWatch()}>{children}</NoticesContext>;
}

/** The pages of a notice's own game, room, challenge and so on say the same in their own way. */
function isShownOn(pathname: string, notice: Notice): boolean {
  const [, page, id = '', below] = pathname.split('/');
  const code = normaliseCode(id);
  if (page === 'games') return 'gameId' in notice && id === notice.gameId && !below;
  if (page === 'c') return 'challengeCode' in notice && code === notice.challengeCode;
  if (page === 'i') return 'invitationId' in notice && id === notice.invitationId;
  if (page === 't') return 'tournamentCode' in notice && code === notice.tournamentCode;
  if (page === 'friends') return notice.type.startsWith('friend-');
  return page === 'rooms' && notice.type === 'rematch' && code === notice.roomCode;
}

/** The unread notices that this page does not tell itself. */
export function useNews(): Notice[] {
  const { pathname } = useLocation();
  return useNotices().notices.filter((one) => !one.read && !isShownOn(pathname, one));
}

/** Whoever opens a notice's page has had its news. */
function useReadByVisit(pathname: string): void {
  const { notices, dismiss, markRead } = useNotices();
  // A rating is dismissed once it is shown, and a rematch is still offered on the next page.
  const seen = notices.filter(
    (one) =>
      !one.read && one.type !== 'rating' && one.type !== 'rematch' && isShownOn(pathname, one),
  );
  const settle = useEffectEvent(() => {
    if (pathname.startsWith('/c/')) for (const notice of seen) dismiss(notice);
    else markRead(seen);
  });
  const occasions = seen.map(occasionOf).join();
  useEffect(() => {
    if (occasions) settle();
  }, [occasions]);
}

/** Home lists the slow games that wait, and the inbox everything. */
const isListedOn = (pathname: string, { type }: Notice): boolean =>
  pathname === '/inbox' || (pathname === '/' && (type === 'your-turn' || type === 'time-low'));

/** The note for news, on any page. Its code is fetched once there is a notice. */
export function Notices(): ReactNode {
  const { pathname } = useLocation();
  const hasAny = useNotices().notices.length > 0;
  const news = useNews().filter((notice) => !isListedOn(pathname, notice));
  const isPushed = useStored(pushChoice) !== undefined;
  useReadByVisit(pathname);

  return (
    <div aria-live="polite">
      <CrashBarrier>
        <Suspense>{hasAny && <NoteOfNews news={news} />}</Suspense>
        <Suspense>{isPushed && <PushKeeper />}</Suspense>
      </CrashBarrier>
    </div>
  );
}
