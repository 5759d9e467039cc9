import type { Notice } from '@reverse-hangman/shared/contracts/notice';
import { normaliseRoomCode } from '@reverse-hangman/shared/room-code';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useEffect, useEffectEvent, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation, useNavigate } from 'react-router';
import { shiftOf } from '../../features/ranked/ranking';
import { useConnection } from '../../platform/api/use-connection';
import { isolate } from '../../platform/i18n/format';
import { useNotices } from '../../platform/live/use-notices';
import { Button } from '../../ui/button';
import { Icon } from '../../ui/icon';
import styles from './notices.module.css';

function RematchOffer({ notice }: { notice: Notice & { type: 'rematch' } }): ReactNode {
  const { t } = useTranslation();
  const { call } = useConnection();
  const navigate = useNavigate();
  const { roomCode: code, gameId: after, from } = notice;
  const { mutate, isPending } = useMutation({
    mutationFn: () => call((api) => api('POST /rooms/:code/rematch', { code, body: { after } })),
    // The room's page leads on to the game, or else shows why there is none.
    onSettled: () => void navigate(`/rooms/${code}`),
  });
  return (
    <>
      <p>{t('notices.rematch', { name: isolate(from.name) })}</p>
      <Button look="filled" busy={isPending} onClick={() => mutate()}>
        {t('notices.accept')}
      </Button>
    </>
  );
}

function NewRating({ notice }: { notice: Notice & { type: 'rating' } }): ReactNode {
  const { t } = useTranslation();
  const queries = useQueryClient();
  // Its game is over, so no page may still offer to return to it.
  useEffect(() => void queries.invalidateQueries({ queryKey: ['open-games'] }), [queries]);
  return <p>{t('notices.rating', { game: t(`kinds.${notice.kind}`), ...shiftOf(notice) })}</p>;
}

type ChallengeNotice = Notice & { type: 'challenge-played' | 'challenge-received' };

function ChallengeNews({ notice }: { notice: ChallengeNotice }): ReactNode {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const name = isolate(notice.from.name);
  const isPlayed = notice.type === 'challenge-played';
  const title = isPlayed && notice.title ? isolate(notice.title) : undefined;
  return (
    <>
      <p>
        {isPlayed
          ? t('challenge.notice.played', { name, title, context: title && 'titled' })
          : t('challenge.notice.received', { name })}
      </p>
      <Button look="filled" onClick={() => void navigate(`/c/${notice.code}`)}>
        {t(isPlayed ? 'challenge.notice.see' : 'challenge.notice.play')}
      </Button>
    </>
  );
}

/** Null for a type that only a newer website knows. */
function contentOf(notice: Notice): ReactNode {
  switch (notice.type) {
    case 'rematch':
      return <RematchOffer notice={notice} />;
    case 'rating':
      return <NewRating notice={notice} />;
    case 'challenge-played':
    case 'challenge-received':
      return <ChallengeNews notice={notice} />;
    default:
      return null;
  }
}

/** The pages of a notice's own game, room and challenge say the same in their own way. */
function isShownOn(pathname: string, notice: Notice): boolean {
  const [, page, id = '', below] = pathname.split('/');
  if (page === 'games') return 'gameId' in notice && id === notice.gameId && !below;
  if (page === 'c') return 'code' in notice && normaliseRoomCode(id) === notice.code;
  return page === 'rooms' && notice.type === 'rematch' && id.toUpperCase() === notice.roomCode;
}

/** The newest notice, on a note that takes no focus and moves nothing on the page. */
export function Notices(): ReactNode {
  const { t } = useTranslation();
  const { pathname } = useLocation();
  const { notices, dismiss } = useNotices();
  const notice = notices.find((one) => contentOf(one) !== null && !isShownOn(pathname, one));

  // Whoever opens a challenge has had its news.
  const readId = notices.find((one) => 'code' in one && isShownOn(pathname, one))?.id;
  const forget = useEffectEvent((id: string) => dismiss({ id }));
  useEffect(() => {
    if (readId) forget(readId);
  }, [readId]);

  return (
    <div aria-live="polite">
      {notice && (
        <aside key={notice.id} aria-label={t('notices.label')} className={styles.note}>
          {contentOf(notice)}
          <Button look="quiet" aria-label={t('notices.dismiss')} onClick={() => dismiss(notice)}>
            <Icon name="cross" />
          </Button>
        </aside>
      )}
    </div>
  );
}
