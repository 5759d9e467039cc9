import type { Notice } from '@reverse-hangman/shared/contracts/notice';
import { isUrgent, pageOf } from '@reverse-hangman/shared/notice-wording';
import { useEffect, useEffectEvent, useId, useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { occasionOf, useNotices } from '../../platform/live/use-notices';
import { LostNotice } from '../../play/online/lost-notice';
import { PushOffer } from '../../play/push-offer';
import { Button } from '../../ui/button';
import { Icon } from '../../ui/icon';
import { Empty, Loading } from '../../ui/notices';
import { Mascot, Narrow, Page } from '../../ui/page';
import styles from './inbox.module.css';
import { Actions, isKnownType, Sentence } from './notice-parts';

function SmallPrint({ notice }: { notice: Notice }): ReactNode {
  const { t, i18n } = useTranslation();
  const timeOf = (time: string): string =>
    new Date(time).toLocaleString(i18n.language, {
      weekday: 'short',
      day: 'numeric',
      month: 'short',
      hour: 'numeric',
      minute: '2-digit',
    });

  if ('deadline' in notice) return t('inbox.until', { time: timeOf(notice.deadline) });
  if (notice.type !== 'invited') return <time dateTime={notice.at}>{timeOf(notice.at)}</time>;
  return (
    <>
      {notice.days !== null && <span>{t('inbox.days', { count: notice.days })}</span>}
      <Link to={pageOf(notice)}>{t('notices.do.details')}</Link>
    </>
  );
}

interface RowProps {
  notice: Notice;
  onDismiss: () => void;
}

/** What was unread when it came up stays marked as new for this visit. */
function Row({ notice, onDismiss }: RowProps): ReactNode {
  const { t } = useTranslation();
  const [isNew] = useState(!notice.read);
  const sentenceId = useId();
  return (
    <li className={styles.row} data-new={isNew}>
      <div className={styles.words}>
        <p id={sentenceId}>
          <Sentence notice={notice} />
        </p>
        <small>
          {isNew && <b>{t('inbox.new')}</b>}
          <SmallPrint notice={notice} />
        </small>
      </div>
      <div className={styles.actions}>
        <Actions notice={notice} describedBy={sentenceId} />
      </div>
      <Button
        look="quiet"
        aria-label={t('notices.dismiss')}
        aria-describedby={sentenceId}
        onClick={onDismiss}
      >
        <Icon name="cross" />
      </Button>
    </li>
  );
}

export default function InboxPage(): ReactNode {
  const { t } = useTranslation();
  const { notices, isKnown, dismiss, markRead } = useNotices();
  const shown = notices.filter(isKnownType);
  const whole = useRef<HTMLDivElement>(null);

  // What cannot wait goes on asking, here and on other devices, until it is seen to.
  const unread = notices.filter((notice) => !notice.read && !isUrgent(notice));
  const markAll = useEffectEvent(() => markRead(unread));
  const hasUnread = unread.length > 0;
  useEffect(() => {
    if (hasUnread) markAll();
  }, [hasUnread]);

  function remove(notice: Notice): void {
    // Its button goes with it.
    whole.current?.focus({ preventScroll: true });
    dismiss(notice);
  }

  return (
    <Page title={t('inbox.title')}>
      <LostNotice />
      <div ref={whole} tabIndex={-1} className={styles.inbox}>
        {!isKnown && <Loading />}
        {isKnown && shown.length === 0 && (
          <Narrow>
            <Empty>{t('inbox.empty')}</Empty>
            <Mascot mood="waiting" />
          </Narrow>
        )}
        {shown.length > 0 && (
          <ul>
            {shown.map((notice) => (
              <Row key={occasionOf(notice)} notice={notice} onDismiss={() => remove(notice)} />
            ))}
          </ul>
        )}
        <PushOffer />
      </div>
    </Page>
  );
}
